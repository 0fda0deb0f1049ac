package rewind

import (
	"cmp"
	"slices"
)

// TrackStride is the number of ticks between the samples of a [Track]. At 60
// ticks a second, a body costs 36 bytes a second.
const TrackStride = 10

// Sample is a body's place and velocity in six bytes. The unit of length is
// the caller's choice, and velocity is in that unit a tick.
type Sample struct {
	X, Y   int16
	VX, VY int8
}

// Sighting is one body at one time.
type Sighting[L comparable] struct {
	ID   uint32 // the same for the body's whole life, and unlike that of any other alive
	Look L      // what else it takes to draw it; stored only when it changes
	Sample
}

// Track is a long, lossy history of where bodies were, for display. The [Ring]
// is exact but reaches back seconds; a Track is approximate and reaches back to
// the first tick. Never feed it to a simulation.
//
// It stays within a fixed size by thinning out its older samples. It is not
// safe for concurrent use, even by readers.
type Track[L comparable] struct {
	// A sample carries no name. A row has one for each interval that covers its
	// tick, in the order of intervals.
	samples   []Sample
	rows      []row
	intervals []interval[L]

	most      trackSizes
	oldStride Tick  // the spacing that thinning has reached
	open      []int // the intervals of the newest row

	places map[uint32]int // scratch: where each ID is in a list of sightings
	other  []Sighting[L]  // scratch: the row on the far side of a tick
}

// row is the samples of one tick.
type row struct {
	tick  Tick
	first int32 // in Track.samples
}

// interval is a stretch of ticks in which one body kept one look.
type interval[L comparable] struct {
	id       uint32
	from, to Tick
	look     L
}

// NewTrack returns an empty track whose history never takes more than
// limitBytes, which is raised to 4096 if it is less.
func NewTrack[L comparable](limitBytes int) *Track[L] {
	return &Track[L]{
		most:      shareOut[L](max(limitBytes, 4096)),
		oldStride: 2 * TrackStride,
		places:    map[uint32]int{},
	}
}

// Span returns the first and last tick recorded. An empty track gives ok false.
func (t *Track[L]) Span() (first, last Tick, ok bool) {
	if len(t.rows) == 0 {
		return 0, 0, false
	}
	return t.rows[0].tick, t.rows[len(t.rows)-1].tick, true
}

// Record adds the bodies of a tick; call it every [TrackStride] ticks. It
// ignores a tick that isn't after the last, a repeated ID, and bodies beyond
// what a quarter of the track could hold.
func (t *Track[L]) Record(tick Tick, bodies []Sighting[L]) {
	if _, last, ok := t.Span(); ok && tick <= last {
		return
	}
	bodies = bodies[:min(len(bodies), t.most.samples/4, t.most.intervals/4)]
	t.makeRoom(len(bodies))
	t.rows = append(t.rows, row{tick: tick, first: int32(len(t.samples))})
	t.locate(bodies)

	stillOpen := t.open[:0]
	for _, i := range t.open {
		s := &t.intervals[i]
		if place, ok := t.places[s.id]; ok && bodies[place].Look == s.look {
			s.to = tick
			stillOpen = append(stillOpen, i)
			t.samples = append(t.samples, bodies[place].Sample)
			delete(t.places, s.id)
		}
	}
	t.open = stillOpen
	for _, body := range bodies {
		if _, ok := t.places[body.ID]; ok {
			t.open = append(t.open, len(t.intervals))
			t.intervals = append(t.intervals, interval[L]{id: body.ID, from: tick, to: tick, look: body.Look})
			t.samples = append(t.samples, body.Sample)
			delete(t.places, body.ID)
		}
	}
}

// At appends the bodies at a tick to dst. They are those of the nearest tick
// recorded, each moved along a curve towards its sample on the other side.
func (t *Track[L]) At(tick Tick, dst []Sighting[L]) []Sighting[L] {
	if len(t.rows) == 0 {
		return dst
	}
	near, far := t.rowsAround(tick)
	start := len(dst)
	dst = t.appendRow(dst, near)
	if near == far {
		return dst
	}
	t.other = t.appendRow(t.other[:0], far)
	t.locate(t.other)
	nearTick, farTick := t.rows[near].tick, t.rows[far].tick
	for i := start; i < len(dst); i++ {
		if place, ok := t.places[dst[i].ID]; ok {
			dst[i].Sample = between(dst[i].Sample, t.other[place].Sample, int64(tick-nearTick), int64(farTick-nearTick))
		} else {
			dst[i].Sample = coast(dst[i].Sample, int64(tick-nearTick))
		}
	}
	return dst
}

// Nearest returns the recorded tick that is nearest to tick, where [Track.At]
// has nothing to guess. An empty track gives 0.
func (t *Track[L]) Nearest(tick Tick) Tick {
	if len(t.rows) == 0 {
		return 0
	}
	near, _ := t.rowsAround(tick)
	return t.rows[near].tick
}

// rowsAround returns the rows on each side of a tick, the nearer first. They
// are the same if the tick is a row's own, or lies outside the span.
func (t *Track[L]) rowsAround(tick Tick) (near, far int) {
	after, exact := t.findRow(tick)
	switch {
	case exact || after == 0:
		return after, after
	case after == len(t.rows):
		return after - 1, after - 1
	case t.rows[after].tick-tick < tick-t.rows[after-1].tick:
		return after, after - 1
	}
	return after - 1, after
}

// findRow returns the first row that is at or after a tick.
func (t *Track[L]) findRow(tick Tick) (index int, exact bool) {
	return slices.BinarySearchFunc(t.rows, tick, func(r row, tick Tick) int { return cmp.Compare(r.tick, tick) })
}

func (t *Track[L]) appendRow(dst []Sighting[L], index int) []Sighting[L] {
	tick, next := t.rows[index].tick, t.rows[index].first
	for i := range t.intervals {
		s := &t.intervals[i]
		if s.from > tick {
			break
		}
		if tick <= s.to {
			dst = append(dst, Sighting[L]{ID: s.id, Look: s.look, Sample: t.samples[next]})
			next++
		}
	}
	return dst
}

// locate notes where each ID first comes in bodies.
func (t *Track[L]) locate(bodies []Sighting[L]) {
	clear(t.places)
	for i, body := range slices.Backward(bodies) {
		t.places[body.ID] = i
	}
}
