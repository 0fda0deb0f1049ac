package sim

import (
	"backpaw/game/internal/fixed"
	"backpaw/game/internal/physics"
	"backpaw/levels"
)

const (
	spawningTicks = 40
	dyingTicks    = 50
	airborneTicks = 2 * TickRate // after which a slime that is wedged in a pile acts as if it had landed
	splitCount    = 3

	hopHeight      = 28 * px
	climbCells     = 4        // the highest ledge that a slime can hop onto
	ledgeCells     = 4        // and the furthest
	ledgeClearance = 14 * px  // by which it aims over a ledge
	otherFloor     = 48 * px  // above or below, at which prey is on another floor
	spitterRoom    = 200 * px // that a spitter keeps from its prey
)

func (w *World) hatch(kind Kind, place fixed.Vec) *Body {
	slime := w.birth(kind, place)
	if slime == nil {
		return nil
	}
	toughness := w.toughness()
	health := toughened(w.rules.SlimeHealth*w.traits[kind].healthPercent, toughness)
	if w.isHorde() {
		health /= 2
	}
	slime.MaxHealth = int16(max((health+50)/100, 1))
	slime.Health, slime.Toughness = slime.MaxHealth, toughness
	slime.FacesLeft = w.now.Random.Chance(50)
	slime.start(Spawning)
	w.report(Spawned, slime, int32(kind))
	return slime
}

func (w *World) actSlime(slime *Body) {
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
	landed := slime.Grounded && slime.Vel.Y >= 0 || slime.ActionTick > airborneTicks
	restAfter := func(ticks int32) {
		if slime.ActionTick >= ticks && landed {
			w.rest(slime, Idle)
		}
	}
	switch slime.Action {
	case Spawning:
		restAfter(spawningTicks)
	case Hurt:
		restAfter(hurtTicks)
	case Bristling:
		restAfter(bristleTicks)
	case Launched:
		if landed && slime.Vel.X.Abs() < strikeSpeed {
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

// prey returns the nearest panda that is standing, or nil.
func (w *World) prey(slime *Body) (nearest *Body) {
	pandas := w.pandas()
	for i := range pandas {
		panda := &pandas[i]
		if panda.Standing() && (nearest == nil || panda.Pos.Sub(slime.Pos).Steps() < nearest.Pos.Sub(slime.Pos).Steps()) {
			nearest = panda
		}
	}
	return nearest
}

// plan picks a rested slime's next move. It knows no paths: it climbs when its
// prey is above, drops when it is below, and otherwise keeps going.
func (w *World) plan(slime *Body) {
	prey := w.prey(slime)
	if prey == nil {
		w.roam(slime)
		return
	}
	if w.windUp(slime, prey) {
		return
	}
	kind := &w.traits[slime.Kind]
	apart := prey.Pos.Sub(slime.Pos)
	apart.Y += w.traits[Panda].Half.Y - kind.Half.Y // between their feet
	switch {
	case apart.Y < -otherFloor && w.climb(slime, apart.X):
	case apart.Y > otherFloor && w.terrain.DropThrough(&slime.Motion, &kind.Shape):
		slime.start(Falling)
	case apart.Y.Abs() > otherFloor && apart.X.Abs() < 10*physics.CellSize:
		w.roam(slime)
	case slime.Kind == Spitter && apart.X.Abs() < spitterRoom:
		slime.face(-apart.X)
		w.hopOn(slime, kind.hopSpeed)
	default:
		slime.face(apart.X)
		slime.Balked = slime.Balked && apart.X.Abs() > kind.attackRange.X // near its prey, it waits its turn
		w.hopOn(slime, min(kind.hopSpeed, apart.X.Abs()/32))
	}
}

func (w *World) roam(slime *Body) {
	if w.wallAhead(slime) && w.now.Random.Chance(70) {
		slime.FacesLeft = !slime.FacesLeft
	}
	w.hopOn(slime, w.traits[slime.Kind].hopSpeed)
}

func (w *World) wallAhead(slime *Body) bool {
	return w.terrain.Blocked(slime.Pos.Add(fixed.Vec{X: 20 * px * slime.Facing()}), w.traits[slime.Kind].Half)
}

// hopOn hops the way that a slime faces: high at a wall, or if a prop or a
// crowd balked it.
func (w *World) hopOn(slime *Body, speed fixed.Num) {
	height := hopHeight
	if w.wallAhead(slime) || slime.Balked {
		height = climbCells*physics.CellSize + ledgeClearance
	}
	w.hop(slime, speed*slime.Facing(), height)
}

// climb hops onto the nearest ledge above, looking first toward the prey. It
// reports whether there was one.
func (w *World) climb(slime *Body, toward fixed.Num) bool {
	half := w.traits[slime.Kind].Half
	feet := slime.Pos.Y + half.Y
	direction := toward.Sign() | 1
	for step := range fixed.Num(2*ledgeCells + 1) {
		across := (step + 1) / 2 * physics.CellSize * direction
		if step%2 == 0 {
			across = -across
		}
		for cells := int32(climbCells); cells > 0; cells-- {
			top := fixed.Vec{X: slime.Pos.X + across, Y: fixed.Num(physics.CellOf(feet)-cells) * physics.CellSize}
			cell := w.terrain.At(top)
			underRock := cell == levels.Solid && across.Abs() <= physics.CellSize
			if cell == levels.Empty || underRock || w.terrain.At(top.Sub(fixed.Vec{Y: px})) == levels.Solid {
				continue
			}
			height := feet - top.Y + ledgeClearance
			riseTicks := w.takeOffSpeed(height) / w.rules.Gravity
			w.hop(slime, across/(riseTicks+6), height)
			slime.Balked = false
			return true
		}
	}
	return false
}

// takeOffSpeed returns the upward speed that reaches a height.
func (w *World) takeOffSpeed(height fixed.Num) fixed.Num {
	return (2 * height.Mul(w.rules.Gravity)).Sqrt() + w.rules.Gravity/2
}

func (w *World) hop(slime *Body, across, height fixed.Num) {
	slime.face(across)
	slime.throw(fixed.Vec{X: across, Y: -w.takeOffSpeed(height)})
	slime.start(Rising)
	w.report(Hopped, slime, 0)
}

// popSlimes ends the slimes that have flown their last. A death is final, so
// it scores and splits once however often the flight was rewound.
func (w *World) popSlimes() {
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if b.Action != Dying || b.ActionTick < dyingTicks || !b.present() {
			continue
		}
		slime := *b
		*b = Body{}
		w.emit(Event{Kind: Popped, Body: slime.Ref, Seat: slime.Credit, Pos: slime.Pos, Amount: int32(slime.Kind)})
		w.now.Players[slime.Credit].Kills++
		w.refill(slime.Credit, w.killBonus())
		switch slime.Kind {
		case Golden:
			w.refill(slime.Credit, w.rules.MeterTicks*meterUnit)
		case Big:
			w.split(slime.Pos)
		}
	}
}

func (w *World) split(place fixed.Vec) {
	for i := range fixed.Num(splitCount) {
		side := i - splitCount/2
		if child := w.hatch(Hopper, place.Add(fixed.Vec{X: 14 * px * side})); child != nil {
			child.throw(fixed.Vec{X: 3 * px * side, Y: -7 * px})
		} else {
			w.now.Wave.Waiting++ // at the body limit, spawns wait
		}
	}
}
