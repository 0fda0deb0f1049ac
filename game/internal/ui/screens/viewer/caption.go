package viewer

import (
	"fmt"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
)

// openingTime is how long the viewer says what it has opened.
const openingTime = 6 * time.Second

// trouble says why the replay ends before the match did, or is "".
func (v *Viewer) trouble() string {
	damage := v.replay.Damage
	switch {
	case v.progress.Err != nil:
		return "This replay can't be trusted to its end: " + v.progress.Err.Error() + "."
	case damage == nil:
		return ""
	case damage.Cut():
		return fmt.Sprintf("This recording was cut short. It plays up to %s (tick %d).", replay.Clock(damage.Tick), damage.Tick)
	}
	return fmt.Sprintf("This file is damaged at byte %d. It plays up to %s (tick %d).", damage.Offset, replay.Clock(damage.Tick), damage.Tick)
}

// caption returns what the player most needs to be told now, if anything.
func (v *Viewer) caption(ui *widget.UI) (text string, color canvas.Color) {
	atEnd, opening := v.projector.isAt(v.playhead.last), v.age < openingTime
	switch matchSetup := &v.replay.Setup; {
	case v.trouble() != "" && (atEnd || opening):
		return v.trouble(), canvas.Red
	case (v.bar.given == clipIn || v.bar.given == clipOut) && ui.Clock-v.bar.givenAt < lingerTime:
		return fmt.Sprintf("The clip runs from %v. %s saves it.", &v.selection, saveClip.label(ui)), canvas.Green
	case v.isSolution() && !atEnd: // nothing may hide it
		return "", 0
	case v.isSolution():
		return fmt.Sprintf("One way to do it. %s slows it down, and %s goes back.", slower.label(ui), leave.label(ui)), canvas.Gold
	case atEnd:
		return v.ending(), canvas.Gold
	case !v.progress.Done:
		return fmt.Sprintf("Indexing… %d%%", 100*int64(v.progress.Ticks)/int64(max(v.playhead.last, 1))), canvas.Muted
	case opening && matchSetup.World.Rules.Mode != sim.Tutorial: // whose card is in that place
		return fmt.Sprintf("%s · %v · rules %d · %s", matchSetup.World.Arena.Name, matchSetup.World.Rules.Mode, matchSetup.World.Rules.Version,
			matchSetup.Date.Format("2 Jan 2006, 15:04")), canvas.Muted
	}
	return "", 0
}

// ending says how a replay that has its footer ends.
func (v *Viewer) ending() string {
	if won := v.replay.Footer.Verdict.WonTick; won > 0 {
		return "The end: cleared in " + quest.Clock(won) + "."
	}
	switch v.replay.Footer.End {
	case replay.Left:
		return "The end: a player left."
	case replay.Timeout:
		return "The end: the connection was lost."
	case replay.Desync:
		return "The end: the players' worlds fell out of step."
	}
	return "The end."
}

// drawCaption puts the caption under the score.
func (v *Viewer) drawCaption(ui *widget.UI, c canvas.Canvas) {
	const size, lineHeight, width = 15, 21, 620
	text, color := v.caption(ui)
	if text == "" {
		return
	}
	lines := canvas.Wrap(text, size, width)
	pill := canvas.Around(canvas.Pt(canvas.Width/2, 0), min(canvas.TextWidth(text, size), width)+32, float64(len(lines))*lineHeight+12)
	if pill.Y = c.Bounds().Y + 100; v.showButtons { // whose rows lie there
		pill.Y += 36
	}
	c.Box(pill, 14, canvas.Panel)
	c.Border(pill, 14, 2, color.Alpha(0.7))
	widget.Paragraph(c, text, canvas.Around(pill.Center(), width, pill.H-12), canvas.TextStyle{Size: size, Color: canvas.Fur, Align: canvas.Center})
}
