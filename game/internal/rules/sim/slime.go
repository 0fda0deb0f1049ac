package sim

import "backpaw/game/internal/rules/fixed"

const spawningTicks = 40

func (w *World) hatch(kind Kind, place fixed.Vec) *Body {
	if kind.IsBoss() {
		return w.hatchBoss(kind, place)
	}
	slime := w.birth(kind, place)
	if slime == nil {
		return nil
	}
	toughness := w.toughness()
	health := w.toughened(w.rules.SlimeHealth*w.traits[kind].healthPercent, toughness)
	if w.isHorde() {
		health /= 2
	}
	slime.MaxHealth = int16(max((health+50)/100, 1))
	slime.Health, slime.Toughness = slime.MaxHealth, toughness
	slime.FacesLeft = w.now.Random.Chance(50)
	switch kind {
	case Shell:
		slime.ArmourTicks = int16(w.rules.ShellTicks)
	case Mimic:
		slime.Charges = uint8(w.rules.MimicCharges)
	}
	slime.start(Spawning)
	w.report(Spawned, slime, int32(kind))
	return slime
}

func (w *World) actSlime(slime *Body) {
	if slime.Health == 0 {
		slime.keep(Dying) // a rewind may have left it before the killing blow
	}
	w.wearShell(slime)
	switch {
	case slime.Action == Clinging:
		w.cling(slime)
	case slime.Kind == Flyer && !slime.Flying():
		w.fly(slime)
	default:
		w.bounceAlong(slime)
	}
}

func (w *World) bounceAlong(slime *Body) {
	shape, gravity := w.traits[slime.Kind].Shape, w.rules.Gravity
	if slime.Flying() {
		gravity, shape.Friction = gravity*6/10, shape.Friction/2 // a long arc, which is easy to read and to aim
	} else {
		shape.Restitution = 0
	}
	w.think(slime)
	if slime.Action == Rising && slime.Balked { // it presses on, over whatever stopped it
		slime.Vel.X = slime.Vel.X.Approach(w.traits[slime.Kind].hopSpeed*slime.Facing(), px/2)
	}
	speed := slime.Vel.X
	w.terrain.Advance(&slime.Motion, &shape, gravity)
	if slime.Action == Rising {
		slime.Vel.X = speed // a wall that it hops against takes none
	}
}

func (w *World) think(slime *Body) {
	landed := slime.landed()
	restAfter := func(ticks int32) {
		if slime.ActionTick >= ticks && landed {
			w.rest(slime, Idle)
		}
	}
	switch slime.Action {
	case Spawning:
		restAfter(spawningTicks)
	case Hurt:
		restAfter(w.rules.HurtTicks)
	case Guarding:
		restAfter(guardTicks)
	case Bristling:
		restAfter(w.rules.BristleTicks)
	case Launched:
		if landed && slime.Vel.X.Abs() < strikeSpeed || slime.Kind == Flyer && slime.ActionTick >= tumbleTicks {
			w.rest(slime, Landing)
		}
	case Rising:
		if slime.Vel.Y > apexSpeed || landed {
			slime.start(Falling)
		}
	case Falling:
		if landed {
			w.rest(slime, Landing)
		}
	case WindingUp:
		if slime.ActionTick >= w.windUpTicks(slime) {
			w.attack(slime)
		}
	case Attacking:
		if landed {
			w.finishAttack(slime)
		}
	case Idle, Landing:
		if slime.ActionTick >= landingTicks {
			slime.keep(Idle)
		}
		if !countDown(&slime.RestTicks) && landed {
			w.plan(slime)
		}
	}
}

func (w *World) rest(slime *Body, action Action) {
	ticks := hastened(w.traits[slime.Kind].restTicks, slime.Toughness)
	slime.RestTicks = int16(w.now.Random.Between(ticks/2, ticks*3/2))
	slime.Balked = slime.Action == Falling && slime.Vel.X*slime.Facing() < px
	slime.Vel.X /= 2
	slime.start(action)
}

// popSlimes ends the slimes that have flown their last. A death is final, so
// it scores and splits once however often the flight was rewound.
func (w *World) popSlimes() {
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if b.Action != Dying || b.ActionTick < w.rules.DyingTicks || !b.present() || b.Kind.IsBoss() {
			continue
		}
		slime := *b
		w.vacate(b)
		w.emit(Event{Kind: Popped, Body: slime.Ref, Seat: slime.Credit, Pos: slime.Pos, Amount: int32(slime.Kind)})
		if w.rules.LastingWounds == Off {
			w.score(&slime, blow{})
		}
		if slime.Kind == Big {
			w.split(slime.Pos)
		}
	}
}

func (w *World) split(place fixed.Vec) {
	for i := range w.rules.SplitCount {
		side := fixed.Num(i - w.rules.SplitCount/2)
		if child := w.hatch(Hopper, place.Add(fixed.Vec{X: 14 * px * side})); child != nil {
			child.throw(fixed.Vec{X: 3 * px * side, Y: -7 * px})
		} else {
			w.now.Wave.Waiting++ // at the body limit, spawns wait
		}
	}
}
