package sim

import "backpaw/game/internal/rules/fixed"

const (
	spitTicks     = 14
	leapHeight    = 40 * px
	bigLeapHeight = 120 * px
	recoveryTicks = 20 // after an attack, in which a slime is easy to hit
)

// windUp starts to show an attack, if the prey is in range. Slimes take turns
// at each panda, so that a crowd stays readable.
func (w *World) windUp(slime, prey *Body) bool {
	apart, reach := prey.Pos.Sub(slime.Pos), w.traits[slime.Kind].attackRange
	player := &w.now.Players[prey.Owner]
	if !apart.Inside(reach) || player.RespiteTicks > 0 || w.rules.Mode == Tutorial && w.now.Lesson != LessonUndo {
		return false
	}
	if prey.Kind == Panda { // an echo draws slimes, but doesn't take its panda's turn
		player.RespiteTicks = w.respiteTicks()
	}
	slime.face(apart.X)
	slime.start(WindingUp)
	w.report(Warned, slime, int32(slime.Kind))
	return true
}

func (w *World) attack(slime *Body) {
	prey := w.prey(slime)
	switch {
	case prey == nil:
		w.rest(slime, Idle)
	case slime.Kind == Spiky:
		w.leap(slime, prey, hopHeight)
		slime.start(Bristling)
	case slime.Kind == Spitter:
		if w.spit(slime, prey) {
			slime.start(Attacking)
		}
	case slime.Kind == Flyer:
		w.swoop(slime, prey)
	case slime.Kind == Big:
		w.leap(slime, prey, bigLeapHeight)
	default:
		w.leap(slime, prey, leapHeight)
	}
}

// leap springs at the prey, but only the way that the wind-up showed.
func (w *World) leap(slime, prey *Body, height fixed.Num) {
	ahead := (prey.Pos.X - slime.Pos.X) * slime.Facing()
	distance := min(max(ahead, 48*px), w.traits[slime.Kind].attackRange.X)
	flightTicks := 2 * w.takeOffSpeed(height) / w.rules.Gravity
	w.hop(slime, distance/flightTicks*slime.Facing(), height)
	slime.start(Attacking)
}

func (w *World) finishAttack(slime *Body) {
	if slime.Kind == Spitter && slime.ActionTick < spitTicks {
		return
	}
	if slime.Kind == Big {
		w.slam(slime)
	}
	w.rest(slime, Landing)
	slime.RestTicks += recoveryTicks
}

// bite wounds a panda that touches a slime in mid-attack. Any other touch is harmless.
func (w *World) bite(slime, panda *Body) {
	dangerous := slime.Action == Bristling || slime.Action == Attacking && slime.Kind != Spitter
	if slime.Beaten() || slime.Kind == Leech && w.latch(slime, panda) || !dangerous || !w.maul(panda, slime) {
		return
	}
	w.now.Wave.QuietTicks = 0
	w.interrupt(slime)
	if slime.Action == Attacking && slime.Kind != Big {
		slime.throw(fixed.Vec{X: 2 * px * away(panda, slime), Y: -4 * px})
		slime.start(Falling)
	}
	slime.freeze(woundFreeze)
}
