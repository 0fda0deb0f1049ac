package bot

import "backpaw/game/internal/rules/sim"

const lessonTicks = 2 * sim.TickRate

// practise does what a lesson asks, where fighting as usual wouldn't.
func (b *Bot) practise() (buttons sim.Buttons, ok bool) {
	switch b.seen.Lesson {
	case sim.LessonMove:
		return b.pace(), true
	case sim.LessonJump:
		return b.tap(sim.Jump, 0), true
	case sim.LessonDash:
		return b.tap(sim.Dash, b.pace()), true
	case sim.LessonUndo: // it waits to be wounded
		return 0, true
	}
	return 0, false
}

// pace runs to and fro.
func (b *Bot) pace() sim.Buttons {
	if b.tick/sim.TickRate%2 == 0 {
		return sim.Right
	}
	return sim.Left
}

// planLesson starts the long rewind that some lessons ask for, and reports whether it did.
func (b *Bot) planLesson() bool {
	due := b.seen.Lesson == sim.LessonReplaying || b.seen.Lesson == sim.LessonRewind && b.ownsSomething()
	return due && b.startTrip(lessonTicks, lessonTicks)
}

func (b *Bot) ownsSomething() bool {
	for i := range b.seen.Bodies {
		if body := &b.seen.Bodies[i]; body.Kind.IsSlime() && body.Owner == b.seat {
			return true
		}
	}
	return false
}
