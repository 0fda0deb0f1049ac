package viewer

import (
	"slices"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/seek"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/widget"
)

// helpDialog lists the commands and explains the marks.
type helpDialog struct{ viewer *Viewer }

func (d *helpDialog) Title() string { return "Replay controls" }

func (d *helpDialog) Show(ui *widget.UI, c canvas.Canvas) {
	card := widget.Dialog(c, d.Title(), 820, 620)
	for command := nothing + 1; command < commandCount; command++ {
		column, row := float64((command-1)%2), float64((command-1)/2)
		at := canvas.Pt(card.X+130+column*360, card.Y+104+row*40)
		label := command.label(ui)
		widget.Keycap(c, label, at.Sub(canvas.Pt(widget.KeycapWidth(label)+14, 0)))
		c.Text(bindings[command].caption, at, canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
	}

	for i, entry := range []struct {
		kind    seek.MarkKind
		caption string
	}{{seek.Wave, d.viewer.waveWord()}, {seek.Rewind, "Rewind"}, {seek.Knockout, "Knockout"}} {
		swatch := canvas.Around(canvas.Pt(card.X+190+float64(i)*170, card.Bottom()-92), 40, 24)
		c.Box(swatch, 6, canvas.Trough)
		for seat := range sim.Seat(d.viewer.replay.Setup.World.Rules.Players) {
			d.viewer.drawMark(c, seek.Mark{Kind: entry.kind, Seat: seat, Number: 3}, swatch.Center())
		}
		c.Text(entry.caption, swatch.Center().Add(canvas.Pt(30, 0)), canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
	}
	c.Text("Click or drag the timeline. The wheel moves one tick at a time.", canvas.Pt(card.Center().X, card.Bottom()-44),
		canvas.TextStyle{Size: widget.Small, Color: canvas.Muted, Align: canvas.Center})

	if command := pressedCommand(ui); command == help || command == leave || command == playOrPause || ui.Clicked(c.Bounds()) {
		d.viewer.dialog = nil
	}
}

// takeOverDialog asks which panda to play.
type takeOverDialog struct {
	viewer *Viewer
	form   widget.Form
}

func (d *takeOverDialog) Title() string {
	return "Take over at " + replay.Clock(d.viewer.playhead.tick())
}

func (d *takeOverDialog) Show(ui *widget.UI, c canvas.Canvas) {
	v := d.viewer
	seats := int(v.replay.Setup.World.Rules.Players)
	card := widget.Dialog(c, d.Title(), max(660, 230*float64(seats)+80), 440)
	d.form.Begin(ui, c)
	note := "A bot plays the other panda. Your match is saved as a new replay."
	switch {
	case !v.projector.isAt(v.playhead.tick()):
		seats, note = 0, "Getting there…"
	case v.projector.frame.Over:
		seats, note = 0, "The match is over by now. Go back to where it could still be saved."
	case seats > 2:
		note = "Bots play the other pandas. Your match is saved as a new replay."
	case seats == 1:
		note = "Your match is saved as a new replay."
	}
	c.Text(note, canvas.Pt(card.Center().X, card.Y+88), canvas.TextStyle{Size: 15, Color: canvas.Muted, Align: canvas.Center})
	for seat := range seats {
		place := widget.Column(canvas.Around(card.Center().Add(canvas.Pt(0, 10)), 230*float64(seats), 220), seat, seats)
		if d.showPanda(ui, c, place, sim.Seat(seat)) {
			ui.Cue(widget.Accepted)
			v.dialog = nil
			v.options.TakeOver(v.replay.Setup, slices.Clip(v.replay.Inputs[:v.playhead.tick()]), sim.Seat(seat))
		}
	}
	if d.form.Button(canvas.Around(canvas.Pt(card.Center().X, card.Bottom()-52), 260, 52), "Keep watching") || ui.Back() {
		v.dialog = nil
	}
}

// showPanda draws one seat's panda as a button, and reports whether it was chosen.
func (d *takeOverDialog) showPanda(ui *widget.UI, c canvas.Canvas, place canvas.Rect, seat sim.Seat) bool {
	state := d.form.Item(place, seat.Name())
	top, ink := widget.Face(c, place, state)
	panda := view.Pose{Kind: sim.Panda, Owner: seat, Tick: ui.Clock.Seconds() * sim.TickRate, FacesLeft: seat%2 == 1}
	if state.Focused {
		panda.Action = sim.Cheering
	}
	panda.Draw(c, canvas.Pt(top.Center().X, top.Bottom()-52), 1.6)
	c.Text(d.viewer.names[seat], canvas.Pt(top.Center().X, top.Bottom()-26),
		canvas.TextStyle{Size: widget.Normal, Color: ink, Align: canvas.Center, MaxWidth: top.W - 20})
	return state.Chosen
}
