// Package physics moves circles and boxes through a grid of terrain, in fixed
// point. Lengths are pixels, and time is ticks.
//
// A tick has two parts. [Terrain.Advance] moves each body alone, and never
// into a wall. Then [Grid.Pairs] finds bodies that may overlap, [Touch] measures
// each overlap, and [Terrain.Resolve] corrects it. Pairs come from the floor
// up, so one pass settles a stack of any height.
//
// The package keeps no state from tick to tick: all of it is in [Motion], which
// the caller stores.
package physics

import "backpaw/game/internal/rules/fixed"

const (
	// SpeedLimit bounds each axis of a velocity. It is less than a cell, so no
	// body can skip a wall, and less than a slime's radius, so two that meet
	// head on are found before their centres cross.
	SpeedLimit = 15 * fixed.One

	// RestSpeed is the closing speed up to which two bodies merely rest against
	// each other. Above it they strike, and bounce.
	RestSpeed = 2 * fixed.One

	// MaxHalf is the largest half-width or half-height of a shape.
	MaxHalf = 30 * fixed.One

	// SleepTicks is how long rigid bodies must be calm to fall asleep.
	SleepTicks = 30
)

// Motion is all of a body that physics changes.
type Motion struct {
	Pos      fixed.Vec // of its centre
	Vel      fixed.Vec
	Angle    fixed.Num // turns, clockwise, from 0 to 1
	Spin     fixed.Num // turns a tick
	Grounded bool      // it rests on terrain or on another body

	// Only package rigid uses these. Angle and Spin alone are too coarse for a
	// stack to settle, so each has 8 bits more.
	FineAngle, FineSpin uint8
	CalmTicks           uint8
}

// Asleep reports whether a rigid body lies still until something disturbs it.
func (m *Motion) Asleep() bool { return m.CalmTicks >= SleepTicks }

// Wake makes the solver look at a rigid body, and at all that it touches.
func (m *Motion) Wake() { m.CalmTicks = 0 }

// Shape is what bodies of one kind have in common. Boxes don't turn: their
// angle is only seen. Terrain meets every shape as its bounding box.
type Shape struct {
	Half        fixed.Vec // half its width and height
	Round       bool      // a circle of radius Half.X
	Rolls       bool      // it spins along the ground, and tips off ledges
	Airy        bool      // it falls through platforms
	Mass        int32
	Restitution fixed.Num // the share of its speed that a bounce keeps
	Friction    fixed.Num // the speed that the ground takes each tick
}

// Collider is a body as the collision pass sees it.
type Collider struct {
	*Motion
	*Shape
	Anchored bool // it pushes others, but nothing changes its motion
}
