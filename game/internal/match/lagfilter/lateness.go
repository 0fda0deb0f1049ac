package lagfilter

import (
	"slices"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// recentCorrections is how many of a seat's corrections decide its lag: a few seconds' worth.
const recentCorrections = 15

// lateness learns how late each seat's inputs come, from how deep the rollbacks
// go that bring its presses, which are never guessed. The newest input to have
// arrived would be a worse guide: a peer whose buttons don't change sends little.
type lateness struct {
	newest    tick
	used      [2 * rewind.MaxRollback]sim.Inputs // by tick
	corrected [sim.MaxSeats]bool                 // in the rollback under way
	seats     [sim.MaxSeats]depths
	deepest   int32 // that the prediction has been
}

type depths struct {
	recent [recentCorrections]int32
	count  int
	median int32
}

// note takes the inputs of a step, and reports whether its tick is a new one.
func (l *lateness) note(now tick, inputs sim.Inputs) (first bool) {
	used, before := &l.used[int(now)%len(l.used)], &l.used[int(now-1)%len(l.used)]
	if first = now > l.newest; first {
		l.newest, l.corrected = now, [sim.MaxSeats]bool{}
	}
	for seat := range inputs {
		if pressed := inputs[seat] &^ before[seat]; !first && pressed&^used[seat] != 0 && !l.corrected[seat] {
			l.corrected[seat] = true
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

// of returns a seat's lag in ticks. Until its first correction, that is the depth of the prediction.
func (l *lateness) of(seat sim.Seat, at Viewpoint) int32 {
	if !at.Remote[seat] {
		return 0
	}
	if l.deepest = max(l.deepest, int32(at.Tick-at.Confirmed)); l.seats[seat].count == 0 {
		return l.deepest
	}
	return l.seats[seat].median
}
