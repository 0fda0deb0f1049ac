package lagfilter

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// Gaps are from a panda's centre to a body's edge. `go run ./game/lagbench`
// shows what a change to them trades: slimes astray against near slimes late.
const (
	// Around a viewer's panda all is in the present, and beyond that it ages up to the full lag.
	presentGap = 72 * px
	ageingGap  = 220 * px
	// Around a partner all has their age, so that their punch meets its slime.
	partnerGap  = 70 * px
	partnerFade = 150 * px
	// yieldingGap is how soon that gives way, as a viewer comes nearer.
	yieldingGap = 60 * px

	// A body's course counts as its place, but as further off for each tick that it leaves to catch up in.
	courseSlack  = 5 * px
	courseStride = 4 // ticks
	// The way that it came is known exactly, and so needs less margin; least if nobody would aim at it.
	pastSlack   = 20 * px
	beatenSlack = 50 * px

	maxTools = 32
)

// wantedAge returns the age that a body's place calls for, whatever it rests on.
func (f *Filter) wantedAge(b *body) fixed.Num {
	seen := b.shown
	if seen == nil {
		seen = b.now
	}
	switch {
	case len(f.partners) == 0 || b.now != nil && f.isMovedByViewer(b.now):
		return 0
	case seen == nil: // it is gone, or will be by the newest tick
		return min(b.age, fixed.FromInt(f.deepestLag))
	}
	reach := f.world.Reach(seen)
	beyond := min(f.gapToViewers(b, reach), f.gapToTools(seen, reach)) - presentGap
	aged := share(beyond, ageingGap)
	switch {
	case f.isOwn(seen.Owner) && !seen.Kind.IsSlime():
		aged = 0 // a press of Rewind would touch it
	case seen.Action == sim.Spawning && seen.Kind.IsSlime() && !b.wasDrawn && beyond > yieldingGap:
		aged = fixed.One // it can wait until its coming is sure, and catch up as it grows
	}
	// Each partner's lag counts by the inverse square of their distance.
	var lags, weights int64
	for _, p := range f.partners {
		apart := gap(p.pos, seen.Pos, reach)
		switch {
		case p.body == b && p.ally:
			return p.lag
		case p.body == b:
			return p.lag.Mul(share(beyond, ageingGap))
		case p.ally:
			aged = max(aged, (fixed.One - share(apart-partnerGap, partnerFade)).Mul(share(beyond, yieldingGap)))
		}
		pixels := int64(apart.Floor()) + 16
		weight := 1<<28/(pixels*pixels) + 1
		lags, weights = lags+weight*int64(p.lag), weights+weight
	}
	return fixed.Num(lags / weights).Mul(aged)
}

func (f *Filter) isOwn(seat sim.Seat) bool { return seat != sim.Nobody && f.at.Own[seat] }

// isMovedByViewer reports whether a body answers to a viewer's buttons, and so must answer at once.
func (f *Filter) isMovedByViewer(b *sim.Body) bool {
	// In a fight an echo keeps the time of the slimes that it hits. In a puzzle its player must keep time with it.
	return (b.Kind == sim.Panda || b.Kind == sim.TimeBolt || b.Kind == sim.Echo && f.puzzle) && f.isOwn(b.Owner) ||
		b.Time.Mode == rewind.Rewinding && f.isOwn(b.Rewinder)
}

// findTools lists what the viewers act through from afar.
func (f *Filter) findTools() {
	f.tools = f.tools[:0]
	for i := 0; i < len(f.newest.Bodies) && len(f.tools) < maxTools && len(f.partners) > 0; i++ {
		b := &f.newest.Bodies[i]
		if b.Kind.IsProp() && f.isOwn(b.Owner) && (b.Time.Mode != rewind.Normal || !b.Asleep()) ||
			(b.Kind == sim.TimeBolt || b.Kind == sim.Echo) && f.isMovedByViewer(b) {
			f.tools = append(f.tools, b.Pos)
		}
	}
}

// gapToTools returns how near a tool is to a boss, a device or a rival, whose answer to it must not come late.
func (f *Filter) gapToTools(b *sim.Body, reach fixed.Vec) fixed.Num {
	least := presentGap + ageingGap
	if b.Kind.IsBoss() || b.Kind.IsDevice() || b.Kind == sim.Panda {
		for _, tool := range f.tools {
			least = min(least, gap(tool, b.Pos, reach))
		}
	}
	return least
}

// gapToViewers returns how near a body comes to a viewer's panda: on its way from
// where it is drawn to the newest tick, or on its course from there.
func (f *Filter) gapToViewers(b *body, reach fixed.Vec) fixed.Num {
	least := presentGap + ageingGap
	for seat := range sim.Seat(f.rules.Players) {
		if !f.at.Own[seat] {
			continue
		}
		viewer := &f.newest.Bodies[seat]
		consider := func(pos fixed.Vec, slack fixed.Num) {
			if pos.Sub(viewer.Pos).Inside(reach.Add(fixed.Vec{X: least - slack, Y: least - slack})) { // spares most square roots
				least = min(least, gap(viewer.Pos, pos, reach)+slack)
			}
		}
		for age := b.age.Floor(); age >= 0; age -= courseStride {
			switch then := f.world.Ring().At(f.at.Tick - tick(age)).Find(b.ref); {
			case then == nil:
			case then.Beaten():
				consider(then.Pos, beatenSlack)
			default:
				consider(then.Pos, pastSlack)
			}
		}
		if b.now == nil {
			continue
		}
		closing, fall := b.now.Velocity().Sub(viewer.Velocity()), f.rules.Gravity*6/10
		if b.now.Grounded {
			fall = 0
		}
		for ticks := fixed.Num(0); ticks <= fixed.Num(f.deepestLag); ticks += courseStride {
			consider(b.now.Pos.Add(fixed.Vec{X: closing.X * ticks, Y: closing.Y*ticks + fall*ticks*ticks/2}), courseSlack*ticks)
		}
		if mark, aims := f.world.Aim(f.newest, b.now); aims {
			consider(mark, 0)
		}
	}
	return least
}

// gap returns the distance from a point to a box.
func gap(point, centre, half fixed.Vec) fixed.Num {
	way := point.Sub(centre)
	return fixed.Vec{X: max(way.X.Abs()-half.X, 0), Y: max(way.Y.Abs()-half.Y, 0)}.Len()
}

// share returns a part of a whole, kept from 0 to 1.
func share(part, whole fixed.Num) fixed.Num { return min(max(part, 0), whole).Div(whole) }
