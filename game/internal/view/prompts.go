package view

import (
	"cmp"
	"math"

	"backpaw/game/internal/canvas"
	"backpaw/game/internal/sim"
	"backpaw/rewind"
)

// introTicks is how long a player's own panda is pointed out at the start.
const introTicks = 4 * sim.TickRate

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

// drawPrompts draws what is said over the pandas' heads.
func (v *View) drawPrompts(c canvas.Canvas, scene *Scene) {
	frame := scene.Frame
	for seat := range sim.Seat(sim.Seats) {
		panda := pandaOf(frame, seat)
		if panda == nil || panda.Time != rewind.Normal || frame.Over {
			continue
		}
		over := v.overhead(panda).Add(canvas.Pt(0, 3*math.Sin(5*v.clock)))
		switch {
		case panda.Action == sim.Downed && frame.DefeatTicks == 0 && frame.Mode != sim.Versus:
			drawHelp(c, over, seat, scene)
		case scene.Local[seat] && frame.Tick < introTicks:
			name := "YOU"
			if scene.Local[1-seat] {
				name = nameOf(seat, scene)
			}
			faded, style := c.Fade(float64(introTicks-frame.Tick)/30), heading(17, SeatColor(seat))
			style.MaxWidth = 150
			faded.Sprite(timeSign(rewind.Replaying), canvas.At(over).Turn(0.25).Scale(1.2, 1.2), style.Color)
			faded.Text(name, over.Sub(canvas.Pt(0, 21)), style)
		}
	}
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
	case scene.Local[1-seat]:
		c.Text("Stand here to help", above, heading(14, canvas.Fur))
	}
}

// lessonText returns what the tutorial asks for, and why.
func lessonText(scene *Scene) (task phrase, reason string) {
	move, jump, punch := cmp.Or(scene.Keys.Move, "MOVE"), cmp.Or(scene.Keys.Jump, "JUMP"), cmp.Or(scene.Keys.Punch, "PUNCH")
	switch scene.Frame.Lesson {
	case sim.LessonMove:
		return phrase{"Run with", move, ""}, "Stretch your legs."
	case sim.LessonJump:
		return phrase{"Jump with", jump, "three times"}, "Hold it to go higher. Down drops through a platform."
	case sim.LessonPunch:
		return phrase{"Punch with", punch, "until the slime pops"}, "Up makes it an uppercut. Down, in the air, a dive."
	case sim.LessonOwn:
		return phrase{"Hit three slimes with", punch, ""}, "Whatever you hit last is yours, and wears your colour."
	case sim.LessonRewind:
		return phrase{"Hit a slime, then hold", rewindKey(scene), ""}, "You and all that is yours go back in time. Wounds too!"
	case sim.LessonReplay:
		return phrase{"Hold", rewindKey(scene), "then let go of everything"}, "It all happens again, and your punches land again."
	default:
		return phrase{"You are ready!", "", ""}, "Rewind to undo a wound, or to strike twice."
	}
}

func drawLesson(c canvas.Canvas, top canvas.Point, scene *Scene) {
	frame := scene.Frame
	if frame.Lesson == sim.NoLesson || frame.Over {
		return
	}
	task, reason := lessonText(scene)
	card := canvas.Around(top.Add(canvas.Pt(0, 190)), 680, 136)
	c.Box(card, 20, canvas.Panel)
	drawPhrase(c, canvas.Pt(top.X, card.Y+40), 26, task)
	c.Text(reason, canvas.Pt(top.X, card.Y+80), canvas.TextStyle{Size: 17, Color: canvas.Muted, Align: canvas.Center})

	const steps = float64(sim.LessonDone - sim.LessonMove)
	done, width := float64(frame.Lesson-sim.LessonMove)+number(frame.LessonProgress), (card.W-80)/steps
	for step := 0.0; step < steps; step++ {
		bar := canvas.XYWH(card.X+40+step*width+3, card.Y+106, width-6, 10)
		fill(c, bar, 1, canvas.Trough)
		fill(c, bar, done-step, canvas.Gold)
	}
}
