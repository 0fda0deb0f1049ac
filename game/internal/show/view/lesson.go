package view

import (
	"cmp"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
)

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
	case sim.LessonReplaying:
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
	card := canvas.Around(top.Add(canvas.Pt(0, 176)), 680, 136)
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
