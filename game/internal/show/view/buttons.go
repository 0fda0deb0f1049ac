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
	{sim.Jump, 42, "JUMP", 0}, {sim.Punch, 48, "PUNCH", 0}, {sim.Bolt, 38, "BOLT", 0}, {sim.Rewind, 32, "", 0},
}

// drawButtons shows which buttons a player holds.
func drawButtons(c canvas.Canvas, area canvas.Rect, seat sim.Seat, frame *sim.Frame) {
	c.Box(area, 11, canvas.Panel)
	x := area.X + 6
	for _, key := range buttonCaps {
		face, label := canvas.Trough, canvas.Muted
		if frame.Players[seat].Buttons&key.button != 0 {
			face, label = SeatColor(seat), canvas.Ink
		}
		box := canvas.XYWH(x, area.Y+6, key.width, area.H-12)
		c.Box(box, 6, face)
		switch {
		case key.word != "":
			c.Text(key.word, box.Center(), canvas.TextStyle{Size: 10.5, Color: label, Align: canvas.Center})
		case key.button == sim.Rewind:
			drawRewindArrows(c, box.Center(), 10, label)
		default:
			c.Triangle(box.Center(), 10, key.turns, label)
		}
		x += key.width + 2.8
	}
}
