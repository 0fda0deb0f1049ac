package viewer

import (
	"fmt"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/gif"
	"backpaw/game/internal/ui/clip"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

var (
	clipWidths    = [...]int{gif.DefaultWidth / 2, gif.DefaultWidth, gif.DefaultWidth * 3 / 2}
	clipSizeNames = []string{"Small", "Medium", "Large"}
)

// usualClipSize is an index into those.
const usualClipSize = 1

// clipDialog asks for a clip's size, shows it being drawn, and says where it went.
type clipDialog struct {
	viewer *Viewer
	form   widget.Form
	job    *clipJob // nil until the player saves
}

func (d *clipDialog) Title() string {
	switch {
	case d.job == nil:
		return "Save a clip"
	case !d.job.isDone():
		return "Drawing the clip"
	case d.job.err != nil:
		return "Can't save the clip"
	}
	return "Clip saved"
}

func (d *clipDialog) Show(ui *widget.UI, c canvas.Canvas) {
	v := d.viewer
	card := widget.Dialog(c, d.Title(), 700, 340)
	d.form.Begin(ui, c)
	body := canvas.XYWH(card.X+40, card.Y+84, card.W-80, 160)
	buttons := canvas.XYWH(body.X, card.Bottom()-84, body.W, 56)
	wanted := clip.Clip{Replay: v.replay, Span: v.selection.Span, Width: clipWidths[v.clipSize]}
	var closed bool
	switch {
	case d.job == nil:
		closed = d.showChoice(ui, c, body, buttons, wanted)
	case !d.job.isDone():
		d.drawProgress(c, body, wanted)
		closed = d.form.Button(widget.Column(buttons, 1, 3), "Stop")
	case d.job.err != nil:
		say(c, body, label.Clean(fmt.Sprintf("%s: %v.", d.job.path, d.job.err), 400), canvas.Red)
		closed = d.form.Button(widget.Column(buttons, 1, 3), "Back")
	case browser.InPage:
		say(c, body, "It is a GIF, ready to send. Look in your downloads for:\n\n"+label.Clean(d.job.path, 400), canvas.Fur)
		closed = d.form.Button(widget.Column(buttons, 1, 3), "Done")
	default:
		say(c, body, "It is a GIF, ready to send:\n\n"+label.Clean(d.job.path, 400), canvas.Fur)
		closed = d.form.Button(widget.Column(buttons, 0, 2), "Done")
		if d.form.Button(widget.Column(buttons, 1, 2), "Copy its path") {
			ui.Copy("path", d.job.path)
		}
	}
	if closed || ui.Back() {
		d.stop()
		v.dialog = nil
	}
}

func (d *clipDialog) showChoice(ui *widget.UI, c canvas.Canvas, body, buttons canvas.Rect, wanted clip.Clip) (closed bool) {
	v := d.viewer
	save := d.form.Button(widget.Column(buttons, 0, 2), "Save")
	d.form.Tabs(canvas.XYWH(body.X+60, body.Y+66, body.W-120, 50), "Size", clipSizeNames, &v.clipSize)
	closed = d.form.Button(widget.Column(buttons, 1, 2), "Keep watching")

	seconds := float64(wanted.Ticks()) / sim.TickRate
	widget.Centered(c, fmt.Sprintf("From %v: %.1f seconds", &v.selection, seconds), canvas.Pt(body.Center().X, body.Y+8), widget.Normal, canvas.Green)
	how := fmt.Sprintf("For another part, go back and mark it with %s and %s.", clipIn.label(ui), clipOut.label(ui))
	widget.Centered(c, how, canvas.Pt(body.Center().X, body.Y+38), 15, canvas.Muted)
	facts, color := fmt.Sprintf("%d pixels wide, about %v", wanted.Width, wanted.Estimate()), canvas.Muted
	if wanted.Estimate() > clip.Limit {
		facts, color = fmt.Sprintf("About %v, and the limit is %v. Make it shorter or smaller.", wanted.Estimate(), clip.Limit), canvas.Red
		if save {
			ui.Cue(widget.Refused)
		}
	} else if save {
		d.job = startClip(wanted, v.options.ClipFolder)
	}
	widget.Centered(c, facts, canvas.Pt(body.Center().X, body.Y+138), widget.Small, color)
	return closed
}

func (d *clipDialog) drawProgress(c canvas.Canvas, body canvas.Rect, wanted clip.Clip) {
	share := float64(d.job.drawn.Load()) / float64(wanted.Ticks())
	text := fmt.Sprintf("%.0f%%", 100*share)
	if share == 0 {
		text = "Getting there…"
	}
	widget.Progress(c, canvas.Around(body.Center().Sub(canvas.Pt(0, 20)), body.W, 22), share, canvas.Green)
	widget.Centered(c, text, body.Center().Add(canvas.Pt(0, 20)), widget.Normal, canvas.Fur)
}

func (d *clipDialog) stop() {
	if d.job != nil {
		d.job.stop()
	}
}

func say(c canvas.Canvas, place canvas.Rect, text string, color canvas.Color) {
	widget.Paragraph(c, text, place, canvas.TextStyle{Size: widget.Small, Color: color, Align: canvas.Center})
}
