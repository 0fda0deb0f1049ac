package physics

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

const tipPull = fixed.One / 4 // on a rolling body whose centre is past a ledge

// Advance moves a body through one tick of friction, gravity and terrain. It
// returns the speed at which the body met terrain, or 0 if it met none.
func (t *Terrain) Advance(m *Motion, shape *Shape, gravity fixed.Num) (impact fixed.Num) {
	if m.Grounded {
		m.Vel.X = m.Vel.X.Approach(0, shape.Friction)
		if shape.Rolls {
			t.roll(m, shape)
		}
	}
	m.Vel.Y += gravity
	m.Vel = m.Vel.Clamp(SpeedLimit)
	m.Angle = (m.Angle + m.Spin) & (fixed.One - 1)

	stoppedX, stoppedY := t.Slide(&m.Pos, shape, m.Vel)
	m.Grounded = stoppedY && m.Vel.Y > 0
	if stoppedX {
		impact = m.Vel.X.Abs()
		m.Vel.X = bounce(m.Vel.X, shape.Restitution)
	}
	if stoppedY {
		impact = max(impact, m.Vel.Y.Abs())
		m.Vel.Y = bounce(m.Vel.Y, shape.Restitution)
	}
	return impact
}

// bounce ends a rebound that would be too slow to see, so that bodies come to rest.
func bounce(speed, restitution fixed.Num) fixed.Num {
	if rebound := -speed.Mul(restitution); rebound.Abs() > RestSpeed {
		return rebound
	}
	return 0
}

func (t *Terrain) roll(m *Motion, shape *Shape) {
	bears := func(offset fixed.Num) bool {
		return t.At(fixed.Vec{X: m.Pos.X + offset, Y: m.Pos.Y + shape.Half.Y}) != levels.Empty
	}
	if left, right := bears(-shape.Half.X), bears(shape.Half.X-1); left != right && !bears(0) && !bears(-1) {
		if left {
			m.Vel.X += tipPull
		} else {
			m.Vel.X -= tipPull
		}
	}
	m.Spin = m.Vel.X.Div(shape.Half.X.Mul(fixed.Tau))
}

// RoundCorner nudges a body, by up to reach, around a corner that its next
// move would barely clip: a ceiling's as it rises, or a ledge's as it falls.
func (t *Terrain) RoundCorner(m *Motion, shape *Shape, reach fixed.Num) {
	half := shape.Half
	try := func(nudge, move fixed.Vec) bool {
		place := m.Pos.Add(nudge)
		if !nudge.Within(reach+1) || t.Blocked(place, half) || t.Blocked(place.Add(move), half) {
			return false
		}
		m.Pos = place
		return true
	}
	if rise := (fixed.Vec{Y: m.Vel.Y}); rise.Y < 0 && t.Blocked(m.Pos.Add(rise), half) {
		left, right := span(m.Pos.X, half.X)
		if m.Vel.X >= 0 && try(fixed.Vec{X: edge(left+1) + half.X - m.Pos.X}, rise) {
			return
		}
		if m.Vel.X <= 0 && try(fixed.Vec{X: edge(right) - half.X - m.Pos.X}, rise) {
			return
		}
	}
	if run := (fixed.Vec{X: m.Vel.X}); m.Vel.Y >= 0 && t.Blocked(m.Pos.Add(run), half) {
		_, bottom := span(m.Pos.Y, half.Y)
		try(fixed.Vec{Y: edge(bottom) - half.Y - m.Pos.Y}, run)
	}
}
