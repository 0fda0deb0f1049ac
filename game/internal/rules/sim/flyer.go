package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
)

const (
	hoverAbove  = 170 * px // its prey: in reach of a jump and an uppercut
	hoverBeside = 130 * px
	highestSky  = 4 * physics.CellSize // below the gauges
	wingPull    = px / 5
	sinkSpeed   = px
	dazedTicks  = 50 // after a swoop, for which it sinks
	tumbleTicks = 36 // after which a launched flyer catches itself
)

// fly moves a flyer that has the use of its wings. It circles above its prey,
// swoops, and is open to a punch until it climbs again.
func (w *World) fly(flyer *Body) {
	var goal fixed.Vec // its velocity
	switch flyer.Action {
	case Hovering:
		goal = w.hover(flyer)
	case WindingUp:
		if flyer.ActionTick >= w.windUpTicks(flyer) {
			w.attack(flyer)
		}
	case Attacking:
		if !countDown(&flyer.RestTicks) {
			flyer.start(Idle)
		}
	default:
		goal.Y = sinkSpeed
		if flyer.ActionTick >= dazedTicks {
			w.rest(flyer, Hovering)
		}
	}
	if flyer.Action != Attacking {
		flyer.Vel = fixed.Vec{X: flyer.Vel.X.Approach(goal.X, wingPull), Y: flyer.Vel.Y.Approach(goal.Y, wingPull)}
	}
	shape := w.traits[Flyer].Shape
	shape.Restitution, shape.Friction = 0, 0
	w.terrain.Advance(&flyer.Motion, &shape, 0)
}

// hover returns the velocity that a flyer wants, between swoops.
func (w *World) hover(flyer *Body) fixed.Vec {
	prey := w.prey(flyer)
	if prey == nil || !countDown(&flyer.RestTicks) && w.windUp(flyer, prey) {
		return fixed.Vec{}
	}
	// It crosses over its prey now and then, which also gets it round most walls.
	side := fixed.Num(1 - 2*((flyer.ActionTick/(3*TickRate)+int32(flyer.Ref.Generation))%2))
	perch := fixed.Vec{X: prey.Pos.X + hoverBeside*side, Y: max(prey.Pos.Y-hoverAbove, highestSky)}
	apart, speed := perch.Sub(flyer.Pos), w.traits[Flyer].hopSpeed
	flyer.face(prey.Pos.X - flyer.Pos.X)
	return fixed.Vec{X: (apart.X / 16).Clamp(speed), Y: (apart.Y / 16).Clamp(speed)}
}

// swoop dives straight at where the prey is now.
func (w *World) swoop(flyer, prey *Body) {
	apart := prey.Pos.Sub(flyer.Pos)
	ticks := max(apart.Len()/w.rules.SwoopSpeed, 1)
	flyer.face(apart.X)
	flyer.throw(fixed.Vec{X: apart.X / ticks, Y: apart.Y / ticks})
	flyer.RestTicks = int16(min(ticks, TickRate))
	flyer.start(Attacking)
	w.report(Hopped, flyer, 0)
}
