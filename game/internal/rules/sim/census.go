package sim

import (
	"iter"
	"math/bits"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
)

// propLooks is what a look at a prop counts for: it is turned, and so far dearer to test.
const propLooks = 8

// slotSet has a bit for each slot.
type slotSet [levels.MaxBodyLimit / 64]uint64

// strips holds the bodies that reach into each column of cells, or each row.
type strips []slotSet

// between returns the strips from one coordinate to another.
func (s strips) between(low, high fixed.Num) strips {
	index := func(n fixed.Num) int { return min(max(int(physics.CellOf(n)), 0), len(s)-1) }
	return s[index(low) : index(high)+1]
}

func (s strips) add(slot int) {
	for i := range s {
		s[i][slot/64] |= 1 << (slot % 64)
	}
}

// word returns one word of the union of the strips.
func (s strips) word(index int) (union uint64) {
	for i := range s {
		union |= s[i][index]
	}
	return union
}

// census is where the bodies are, so that no device has to look at them all.
type census struct{ columns, rows strips }

func (w *World) takeCensus() {
	if len(w.devices) == 0 {
		return
	}
	clear(w.columns)
	clear(w.rows)
	for slot := int(w.rules.Players); slot < len(w.now.Bodies); slot++ {
		b := &w.now.Bodies[slot]
		if b.Kind == Vacant || b.Kind.IsDevice() {
			continue
		}
		reach := w.widestReach(b)
		w.columns.between(b.Pos.X-reach.X, b.Pos.X+reach.X).add(slot)
		w.rows.between(b.Pos.Y-reach.Y, b.Pos.Y+reach.Y).add(slot)
	}
}

// around yields the bodies that may reach into a box, in the order of their slots.
// The pandas always count, since a hazard may have moved one since the census.
// The rest count only while the tick has looks left.
func (w *World) around(centre, half fixed.Vec) iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		for seat := range w.pandas() {
			if !yield(&w.now.Bodies[seat]) {
				return
			}
		}
		columns, rows := w.columns.between(centre.X-half.X, centre.X+half.X), w.rows.between(centre.Y-half.Y, centre.Y+half.Y)
		for word := 0; word*64 < len(w.now.Bodies) && w.looks < maxLooks; word++ {
			for near := columns.word(word) & rows.word(word); near != 0; near &= near - 1 {
				b := &w.now.Bodies[word*64+bits.TrailingZeros64(near)]
				if w.looks++; b.Kind.IsProp() {
					w.looks += propLooks - 1
				}
				if !yield(b) {
					return
				}
			}
		}
	}
}
