package lagfilter

import (
	"slices"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	recentPresses = 15 // decide a seat's lag: a few seconds' worth
	peakTicks     = sim.TickRate
)

// lateness learns how late each seat's inputs come, from how deep the rollbacks
// go that bring its presses, which are never guessed. The newest input to have
// arrived would be a worse guide: a peer whose buttons don't change sends little.
type lateness struct {
	newest  tick
	used    [2 * rewind.MaxRollback]sim.Inputs // by tick
	counted [sim.MaxSeats]bool                 // in the rollback under way
	seats   [sim.MaxSeats]depths
	peaks   [3]int32 // of the prediction's depth, in the last few seconds
}

type depths struct {
	recent [recentPresses]int32
	count  int
	median int32
}

// note takes the inputs of a step, and reports whether its tick is a new one.
func (l *lateness) note(now tick, inputs sim.Inputs) (first bool) {
	used, before := &l.used[int(now)%len(l.used)], &l.used[int(now-1)%len(l.used)]
	if first = now > l.newest; first {
		l.newest, l.counted = now, [sim.MaxSeats]bool{}
	}
	for seat := range inputs {
		switch pressed := inputs[seat] &^ before[seat]; {
		case first && pressed != 0:
			l.seats[seat].add(0)
		case !first && pressed&^used[seat] != 0 && !l.counted[seat]:
			l.counted[seat] = true
			l.seats[seat].add(int32(l.newest-now) + 1)
		}
	}
	*used = inputs
	return first
}

// add keeps a median, so that neither a lost datagram nor an outage changes a friend's pace.
func (d *depths) add(depth int32) {
	d.recent[d.count%len(d.recent)] = depth
	d.count++
	all := d.recent
	known := all[:min(d.count, len(all))]
	slices.Sort(known)
	d.median = known[len(known)/2]
}

// follow notes how deep the prediction is.
func (l *lateness) follow(at Viewpoint) {
	second := int(at.Tick / peakTicks)
	peak := &l.peaks[second%len(l.peaks)]
	*peak, l.peaks[(second+1)%len(l.peaks)] = max(*peak, int32(at.Tick-at.Confirmed)), 0
}

// of returns a seat's lag in ticks. It is no more than the prediction has lately
// needed, so that one who presses nothing doesn't keep the lag of an outage.
func (l *lateness) of(seat sim.Seat) int32 {
	if l.seats[seat].count == 0 {
		return slices.Max(l.peaks[:])
	}
	return min(l.seats[seat].median, slices.Max(l.peaks[:]))
}
