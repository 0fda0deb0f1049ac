package sim

import (
	"iter"

	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// The most points in a trail.
const (
	aheadPoints  = 20
	behindPoints = 10
)

const (
	maxLandings = 64 // in a frame: each may take a walk through a whole rewind
	stillTicks  = 8  // for which a body lies still to be at rest; the pause of a hit is shorter
)

// course yields the states that a body is about to take from its history, and in how many ticks.
func (w *World) course(b *Body, tick rewind.Tick, most int32) iter.Seq2[int32, *Body] {
	return func(yield func(int32, *Body) bool) {
		timeline := b.Time
		for step := int32(1); step <= most; step++ {
			link, ok := timeline.Ahead(tick+rewind.Tick(step), w.limits)
			if b.Time.Mode == rewind.Rewinding {
				link, ok = timeline.Behind(tick+rewind.Tick(step), w.limits)
			}
			then := w.ring.At(link).Recall(b)
			if !ok || then == nil || !yield(step, then) {
				return
			}
			timeline.Past, timeline.Future, timeline.Depth = then.Time.Past, then.Time.Future, timeline.Depth-1
		}
	}
}

func (w *World) trailAhead(b *Body, tick rewind.Tick, dst *Frame) Span {
	span := Span{From: int32(len(dst.Trail))}
	for step, then := range w.course(b, tick, aheadPoints*TrailStride) {
		if step%TrailStride == 0 {
			dst.Trail = append(dst.Trail, then.trailPoint())
		}
	}
	span.To = int32(len(dst.Trail))
	return span
}

func (b *Body) showsLanding() bool {
	return b.Kind.in(slimes|props) && b.Rewinder != Nobody && b.follows(b.Rewinder)
}

// landing returns where a rewind of some ticks next brings a body to rest, or else
// where it ends. It reports false if that is where the body is.
func (w *World) landing(b *Body, tick rewind.Tick, ticks int32) (TrailPoint, bool) {
	elsewhere := func(then *Body) bool { return !then.Pos.Sub(b.Pos).Within(2 * px) }
	last, still := b, 0
	for _, then := range w.course(b, tick, ticks) {
		if still++; !then.Pos.Sub(last.Pos).Within(fixed.One / 8) {
			still = 0
		}
		if last = then; still >= stillTicks && elsewhere(then) {
			break
		}
	}
	return last.trailPoint(), elsewhere(last)
}

// trailBehind reads the last few ticks, as far back as the body went this way.
func (w *World) trailBehind(b *Body, tick rewind.Tick, dst *Frame) Span {
	span := Span{From: int32(len(dst.Trail))}
	for point := rewind.Tick(1); point <= behindPoints; point++ {
		then := w.ring.At(tick - point*TrailStride).Recall(b)
		if then == nil || then.Time.Mode != b.Time.Mode {
			break
		}
		dst.Trail = append(dst.Trail, then.trailPoint())
	}
	span.To = int32(len(dst.Trail))
	return span
}

func (l *Life) trailPoint() TrailPoint {
	return TrailPoint{l.Pos, l.Angle, l.Action, l.ActionTick, l.FacesLeft}
}

// Foresight yields each Rewinding body, and the most states of its past that
// this snapshot's frame reads to show where it is going.
func (s *State) Foresight() iter.Seq2[*Body, int32] {
	return func(yield func(*Body, int32) bool) {
		landings := 0
		for i := range s.Bodies {
			b, states := &s.Bodies[i], int32(aheadPoints*TrailStride)
			if b.Time.Mode != rewind.Rewinding {
				continue
			}
			if b.showsLanding() && landings < maxLandings {
				states = max(states, s.Players[b.Rewinder].reachTicks())
				landings++
			}
			if !yield(b, states) {
				return
			}
		}
	}
}
