package rewind

import (
	"math"
	"unsafe"
)

// trackSizes is a length for each of a track's three arrays.
type trackSizes struct{ samples, rows, intervals int }

const (
	sampleBytes = int(unsafe.Sizeof(Sample{}))
	rowBytes    = int(unsafe.Sizeof(row{}))
)

func intervalBytes[L comparable]() int { return int(unsafe.Sizeof(interval[L]{})) }

// shareOut divides a track's memory among its arrays.
func shareOut[L comparable](limitBytes int) trackSizes {
	sixteenth := min(limitBytes, math.MaxInt32) / 16
	return trackSizes{
		samples:   11 * sixteenth / sampleBytes,
		rows:      sixteenth / rowBytes,
		intervals: 4 * sixteenth / intervalBytes[L](),
	}
}

// Size returns the bytes of history that the track holds.
func (t *Track[L]) Size() int {
	return len(t.samples)*sampleBytes + len(t.rows)*rowBytes + len(t.intervals)*intervalBytes[L]()
}

// makeRoom ensures that a row of bodies can be appended within the limits.
func (t *Track[L]) makeRoom(bodies int) {
	if len(t.rows) == t.most.rows || len(t.samples)+bodies > t.most.samples || len(t.intervals)+bodies > t.most.intervals {
		t.thin()
	}
	t.rows = growWithin(t.rows, 1, t.most.rows)
	t.samples = growWithin(t.samples, bodies, t.most.samples)
	t.intervals = growWithin(t.intervals, bodies, t.most.intervals)
}

// growWithin makes room for more elements as append would, but never beyond most.
func growWithin[E any](s []E, more, most int) []E {
	if len(s)+more <= cap(s) {
		return s
	}
	return append(make([]E, 0, min(2*(len(s)+more), most)), s...)
}

// thin frees a quarter of each array. It spares the newest rows and spaces all
// older ones evenly, so the start of a long match is kept as well as its middle.
func (t *Track[L]) thin() {
	for spared := len(t.rows) / 4; ; spared /= 2 {
		t.dropRows(max(spared, 1))
		t.dropIntervals()
		if len(t.rows) <= t.most.rows*3/4 && len(t.samples) <= t.most.samples*3/4 && len(t.intervals) <= t.most.intervals*3/4 {
			return
		}
		t.oldStride += min(t.oldStride, math.MaxInt32-t.oldStride)
	}
}

// dropRows keeps the newest spared rows, and of the rest one in each oldStride.
func (t *Track[L]) dropRows(spared int) {
	rows, samples := t.rows[:0], t.samples[:0]
	for i, r := range t.rows {
		isOld := i > 0 && i < len(t.rows)-spared
		if isOld && r.tick/t.oldStride == rows[len(rows)-1].tick/t.oldStride {
			continue
		}
		end := len(t.samples)
		if i+1 < len(t.rows) {
			end = int(t.rows[i+1].first)
		}
		rows = append(rows, row{tick: r.tick, first: int32(len(samples))})
		samples = append(samples, t.samples[r.first:end]...)
	}
	t.rows, t.samples = rows, samples
}

// dropIntervals forgets the intervals that cover no row.
func (t *Track[L]) dropIntervals() {
	newest := t.rows[len(t.rows)-1].tick
	intervals := t.intervals[:0]
	t.open = t.open[:0]
	for _, s := range t.intervals {
		if first, _ := t.findRow(s.from); t.rows[first].tick > s.to {
			continue
		}
		if s.to == newest {
			t.open = append(t.open, len(intervals))
		}
		intervals = append(intervals, s)
	}
	t.intervals = intervals
}
