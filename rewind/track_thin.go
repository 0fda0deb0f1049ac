package rewind

import (
	"math"
	"unsafe"
)

// trackSizes is a length for each of a track's three arrays.
type trackSizes struct{ samples, rows, spells int }

const (
	sampleBytes = int(unsafe.Sizeof(Sample{}))
	rowBytes    = int(unsafe.Sizeof(row{}))
)

func spellBytes[L comparable]() int { return int(unsafe.Sizeof(spell[L]{})) }

// shareOut divides a track's memory among its arrays.
func shareOut[L comparable](limitBytes int) trackSizes {
	sixteenth := min(limitBytes, math.MaxInt32) / 16
	return trackSizes{
		samples: 11 * sixteenth / sampleBytes,
		rows:    sixteenth / rowBytes,
		spells:  4 * sixteenth / spellBytes[L](),
	}
}

// Size returns the bytes of history that the track holds.
func (t *Track[L]) Size() int {
	return len(t.samples)*sampleBytes + len(t.rows)*rowBytes + len(t.spells)*spellBytes[L]()
}

// makeRoom ensures that a row of bodies can be appended within the limits.
func (t *Track[L]) makeRoom(bodies int) {
	if len(t.rows) == t.most.rows || len(t.samples)+bodies > t.most.samples || len(t.spells)+bodies > t.most.spells {
		t.thin()
	}
	t.rows = growWithin(t.rows, 1, t.most.rows)
	t.samples = growWithin(t.samples, bodies, t.most.samples)
	t.spells = growWithin(t.spells, bodies, t.most.spells)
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
		t.dropSpells()
		if len(t.rows) <= t.most.rows*3/4 && len(t.samples) <= t.most.samples*3/4 && len(t.spells) <= t.most.spells*3/4 {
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

// dropSpells forgets the spells that cover no row.
func (t *Track[L]) dropSpells() {
	newest := t.rows[len(t.rows)-1].tick
	spells := t.spells[:0]
	t.open = t.open[:0]
	for _, s := range t.spells {
		if first, _ := t.findRow(s.from); t.rows[first].tick > s.to {
			continue
		}
		if s.to == newest {
			t.open = append(t.open, len(spells))
		}
		spells = append(spells, s)
	}
	t.spells = spells
}
