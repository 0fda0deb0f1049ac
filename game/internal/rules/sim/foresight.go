package sim

import (
	"iter"

	"backpaw/rewind"
)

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
			if b.Kind.in(slimes|props) && b.Rewinder != Nobody && b.follows(b.Rewinder) && landings < maxLandings {
				states = max(states, s.Players[b.Rewinder].MeterTicks())
				landings++
			}
			if !yield(b, states) {
				return
			}
		}
	}
}
