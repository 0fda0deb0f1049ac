package sim

import (
	"math"

	"backpaw/game/internal/rules/fixed"
)

// punch describes one of a panda's blows, as thrown to the right.
type punch struct {
	firstTick, lastTick int32 // in which it lands
	ticks               int32 // until the panda is at ease again
	offset, half        fixed.Vec
	knock               fixed.Vec // in percent of Rules.LaunchSpeed
	damage              int32
	launches            bool
	freezeTicks         uint8
}

func (a Action) punch() punch {
	switch a {
	case Jab, Cross:
		return punch{
			firstTick: 2, lastTick: 5, ticks: 14, offset: fixed.V(30, 4), half: fixed.V(32, 30),
			knock: fixed.V(20, -20), damage: 1, freezeTicks: 3,
		}
	case Smash:
		return punch{
			firstTick: 4, lastTick: 8, ticks: 22, offset: fixed.V(34, 2), half: fixed.V(36, 32),
			knock: fixed.V(100, -35), damage: 2, launches: true, freezeTicks: 6,
		}
	case Uppercut:
		return punch{
			firstTick: 2, lastTick: 10, ticks: 22, offset: fixed.V(16, -14), half: fixed.V(34, 46),
			knock: fixed.V(15, -85), damage: 2, launches: true, freezeTicks: 5,
		}
	case Diving:
		return punch{
			firstTick: 1, lastTick: math.MaxInt16, ticks: math.MaxInt16, offset: fixed.V(0, 30), half: fixed.V(26, 22),
			knock: fixed.V(60, 60), damage: 2, launches: true, freezeTicks: 5,
		}
	}
	return punch{}
}

// IsPunch reports whether a is one of a panda's blows.
func (a Action) IsPunch() bool { return a.punch().ticks > 0 }

// replayed returns a blow as a replayed fist lands it. One that connected the
// first time is harder and reaches further; a miss gains nothing, or mashing would pay.
func (p punch) replayed(fist *Life, r *Rules) punch {
	if !fist.Connected {
		return p
	}
	longer := fixed.Vec{X: p.half.X, Y: p.half.Y / 4}.Scale(fixed.Ratio(r.ReplayReachPercent-100, 100))
	p.offset.X += longer.X * p.offset.X.Sign()
	p.half = p.half.Add(longer)
	p.damage = p.damage * r.ReplayDamagePercent / 100
	return p
}

func (p punch) lands(fist *Life) bool {
	return p.ticks > 0 && fist.ActionTick >= p.firstTick && fist.ActionTick <= p.lastTick
}

func (p punch) centre(fist *Life) fixed.Vec {
	return fist.Pos.Add(fixed.Vec{X: p.offset.X * fist.Facing(), Y: p.offset.Y})
}

// ReplayedBlow returns the box that a panda's fist would cover if this moment
// were replayed, and its damage. It reports false if no blow would land.
func (r *Rules) ReplayedBlow(fist *Life) (centre, half fixed.Vec, damage int32, lands bool) {
	p := fist.Action.punch().replayed(fist, r)
	return p.centre(fist), p.half, p.damage, p.lands(fist)
}
