package viewer

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/widget"
)

const pressesHeight = 40

// keycaps are the buttons that a stage has use for.
var keycaps = []struct {
	button sim.Buttons
	text   string
}{
	{sim.Left, "←"}, {sim.Right, "→"}, {sim.Up, "↑"}, {sim.Down, "↓"}, {sim.Jump, "Jump"}, {sim.Dash, "Dash"}, {sim.Punch, "Punch"}, {sim.Rewind, "Rewind"},
}

// drawPresses shows what each panda of a solution holds, large enough to learn from.
func (v *Viewer) drawPresses(c canvas.Canvas) {
	const gap = 5
	width := 12.0 - gap
	for _, key := range keycaps {
		width += canvas.TextWidth(key.text, widget.Small) + 20 + gap
	}
	var held sim.Inputs
	if tick := v.projector.frame.Tick; tick > 0 {
		held = v.replay.Inputs[tick-1]
	}
	center := canvas.Pt(canvas.Width/2, barPlace(c).Y-4-pressesHeight/2)
	players := v.replay.Setup.World.Rules.Players
	for seat := range sim.Seat(players) {
		strip := canvas.Around(center.Add(canvas.Pt((width+16)*(float64(seat)-float64(players-1)/2), 0)), width, pressesHeight)
		c.Box(strip, 12, canvas.Panel)
		c.Border(strip, 12, 2, view.SeatColor(seat))
		place := strip.Inset(6)
		for _, key := range keycaps {
			fill, ink := canvas.Trough, canvas.Muted
			if held[seat]&key.button != 0 {
				fill, ink = canvas.Gold, canvas.Ink
			}
			place.W = canvas.TextWidth(key.text, widget.Small) + 20
			c.Box(place, 8, fill)
			c.Text(key.text, place.Center(), canvas.TextStyle{Size: widget.Small, Color: ink, Align: canvas.Center})
			place.X += place.W + gap
		}
	}
}
