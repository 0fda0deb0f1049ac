package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
)

const (
	echoLure       = 160 * px // by which an echo seems nearer than it is
	hopHeight      = 28 * px
	climbCells     = 4        // the highest ledge that a slime can hop onto
	ledgeCells     = 4        // and the furthest
	ledgeClearance = 14 * px  // by which it aims over a ledge
	otherFloor     = 48 * px  // above or below, at which prey is on another floor
	spitterRoom    = 200 * px // that a spitter keeps from its prey
)

// prey returns the nearest panda that is standing, or an echo that draws the
// slime from it, or nil.
func (w *World) prey(slime *Body) (nearest *Body) {
	pandas := w.pandas()
	if w.now.Lesson == LessonUndo {
		pandas = pandas[:pupil+1]
	}
	var least fixed.Num
	consider := func(b *Body, lure fixed.Num) {
		if steps := b.Pos.Sub(slime.Pos).Steps() - lure; nearest == nil || steps < least {
			nearest, least = b, steps
		}
	}
	for i := range pandas {
		if pandas[i].Standing() {
			consider(&pandas[i], 0)
		}
	}
	for _, echo := range w.echoes {
		consider(echo, echoLure)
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
