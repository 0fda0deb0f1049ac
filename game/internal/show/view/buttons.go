package view

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
)

// buttonCaps are the buttons as they are shown: a word, or else an arrow that points some turns from the right.
var buttonCaps = [...]struct {
	button sim.Buttons
	width  float64
	word   string
	turns  float64
}{
	{sim.Left, 22, "", 0.5}, {sim.Up, 22, "", 0.75}, {sim.Down, 22, "", 0.25}, {sim.Right, 22, "", 0},
	{sim.Jump, 42, "JUMP", 0}, {sim.Dash, 42, "DASH", 0}, {sim.Punch, 48, "PUNCH", 0}, {sim.Bolt, 38, "BOLT", 0}, {sim.Rewind, 32, "", 0},
}

// drawButtons shows which buttons a player holds, of those that the match heeds.
func drawButtons(c canvas.Canvas, area canvas.Rect, seat sim.Seat, frame *sim.Frame) {
	const margin, gap = 6, 2.8
	width := 2*margin - gap
	for _, key := range buttonCaps {
		if frame.Buttons&key.button != 0 {
			width += key.width + gap
		}
	}
	c = c.Zoom(canvas.Pt(area.X, area.Y), area.W/max(width, area.W))
	c.Box(canvas.XYWH(0, 0, max(width, area.W), area.H), 11, canvas.Panel)
	x := float64(margin)
	for _, key := range buttonCaps {
		if frame.Buttons&key.button == 0 {
			continue
		}
		face, label := canvas.Trough, canvas.Muted
		if frame.Players[seat].Buttons&key.button != 0 {
			face, label = SeatColor(seat), canvas.Ink
		}
		box := canvas.XYWH(x, margin, key.width, area.H-2*margin)
		c.Box(box, 6, face)
		switch {
		case key.word != "":
			c.Text(key.word, box.Center(), canvas.TextStyle{Size: 10.5, Color: label, Align: canvas.Center})
		case key.button == sim.Rewind:
			drawRewindArrows(c, box.Center(), 10, label)
		default:
			c.Triangle(box.Center(), 10, key.turns, label)
		}
		x += key.width + gap
	}
}
