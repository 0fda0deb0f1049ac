package view

import (
	"cmp"
	"math"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

const (
	introTicks = 4 * sim.TickRate // for which a player's own panda is pointed out at the start
	farZoom    = 0.8              // below it, a panda is small enough to lose in a crowd
)

// phrase is an instruction with a key in the middle. Any part may be empty.
type phrase struct{ before, key, after string }

func rewindKey(scene *Scene) string { return cmp.Or(scene.Keys.Rewind, "REWIND") }

// drawPhrase draws a phrase, centred on a point, with its key on a keycap.
func drawPhrase(c canvas.Canvas, center canvas.Point, size float64, p phrase) {
	gap, keySize := 0.4*size, 0.8*size
	before, after, keycap := canvas.TextWidth(p.before, size), canvas.TextWidth(p.after, size), 0.0
	if p.key != "" {
		keycap = max(canvas.TextWidth(p.key, keySize)+0.8*size, 1.4*size)
	}
	style := canvas.TextStyle{Size: size, Color: canvas.Fur, Outlined: true}
	x := center.X - (before+keycap+after)/2 - gap
	c.Text(p.before, canvas.Pt(x, center.Y), style)
	c.Text(p.after, canvas.Pt(x+before+keycap+2*gap, center.Y), style)
	if p.key != "" {
		box := canvas.XYWH(x+before+gap, center.Y-0.7*size, keycap, 1.4*size)
		c.Box(box.Inset(-2), 0.3*size+2, canvas.Ink)
		c.Box(box, 0.3*size, canvas.Gold)
		c.Text(p.key, box.Center(), canvas.TextStyle{Size: keySize, Color: canvas.Ink, Align: canvas.Center})
	}
}

// drawPrompts draws what is said over the pandas' heads, at one size whatever the arena's.
func (v *View) drawPrompts(c canvas.Canvas, camera camera, scene *Scene) {
	frame := scene.Frame
	for seat := range sim.Seat(sim.MaxSeats) {
		panda := pandaOf(frame, seat)
		if panda == nil || panda.Time != rewind.Normal || frame.Over {
			continue
		}
		over := camera.onStage(v.overhead(panda)).Add(canvas.Pt(0, 2*math.Sin(5*v.clock)))
		switch {
		case panda.Action == sim.Downed && frame.DefeatTicks == 0 && frame.Mode != sim.Versus:
			drawHelp(c, over, seat, scene)
		case scene.Local[seat]:
			drawPointer(c, over, seat, scene, camera.zoom < farZoom)
		}
	}
}

// drawPointer points out a player's own panda: by name at the start, and always when it is small.
func drawPointer(c canvas.Canvas, over canvas.Point, seat sim.Seat, scene *Scene, always bool) {
	intro, style := c.Fade(float64(introTicks-scene.Frame.Tick)/30), heading(17, SeatColor(seat))
	if !always {
		c = intro
	}
	c.Sprite(characters().sign("pointer"), canvas.At(over), style.Color)
	name := "YOU"
	if scene.hasLocalBesides(seat) {
		name, style.MaxWidth = nameOf(seat, scene), 150
	}
	intro.Text(name, over.Sub(canvas.Pt(0, 21)), style)
}

// drawHelp shows how far a downed panda has been helped up, and tells each local player what they can do.
func drawHelp(c canvas.Canvas, over canvas.Point, seat sim.Seat, scene *Scene) {
	help := number(scene.Frame.Players[seat].Help)
	c.Circle(over, 17, canvas.Ink)
	c.Ring(over, 12.5, 5, canvas.Trough)
	c.Arc(over, 12.5, 5, help, canvas.Gold)
	c.Box(canvas.Around(over, 12, 4), 1, SeatColor(seat))
	c.Box(canvas.Around(over, 4, 12), 1, SeatColor(seat))

	const halfWidth = 90
	screen := c.Bounds()
	above := canvas.Pt(min(max(over.X, screen.X+halfWidth), screen.Right()-halfWidth), over.Y-34)
	switch {
	case help > 0:
	case scene.Local[seat]:
		drawPhrase(c, above, 14, phrase{"Hold", rewindKey(scene), "to undo"})
	case scene.hasLocalBesides(seat):
		c.Text("Stand here to help", above, heading(14, canvas.Fur))
	}
}
