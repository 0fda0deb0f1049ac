package rigid

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

const (
	squareShift = 22 // a square of the grid is two cells wide and high

	// maxSquares is the most that one body's reach can cover.
	maxSquares = 25

	// These bound the work of a search. Only bodies heaped inside each other reach them.
	maxVisits = 64
	maxNear   = 16
)

// grid finds the bodies near a place.
type grid struct {
	columns, rows int32
	first         []uint16 // the newest entry in each square; 0 ends a list
	entries       []entry
	lo, hi        fixed.Vec // around all the bodies, which most searches miss
	found         [maxNear]*Body
}

type entry struct{ id, next uint16 }

func newGrid(arena *levels.Arena, limit int) grid {
	g := grid{columns: arena.Width/2 + 1, rows: arena.Height/2 + 1, entries: make([]entry, 1, 1+limit*maxSquares)}
	g.first = make([]uint16, g.columns*g.rows)
	return g
}

func (g *grid) clear() {
	if len(g.entries) > 1 {
		clear(g.first)
		g.entries = g.entries[:1]
	}
}

func (g *grid) squareOf(point fixed.Vec) (column, row int32) {
	return min(max(int32(point.X>>squareShift), 0), g.columns-1), min(max(int32(point.Y>>squareShift), 0), g.rows-1)
}

func (g *grid) add(b *Body) {
	left, top := g.squareOf(b.lo)
	right, bottom := g.squareOf(b.hi)
	if len(g.entries) == 1 {
		g.lo, g.hi = b.lo, b.hi
	}
	g.lo, g.hi = fixed.Vec{X: min(g.lo.X, b.lo.X), Y: min(g.lo.Y, b.lo.Y)}, fixed.Vec{X: max(g.hi.X, b.hi.X), Y: max(g.hi.Y, b.hi.Y)}
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			first := &g.first[row*g.columns+column]
			g.entries = append(g.entries, entry{b.ID, *first})
			*first = uint16(len(g.entries) - 1)
		}
	}
}

// Near returns the bodies that may reach into a box in this tick. The list is
// good until the next search.
func (s *Solver) Near(lo, hi fixed.Vec) []*Body {
	g := &s.grid
	if g.lo.X >= hi.X || g.hi.X <= lo.X || g.lo.Y >= hi.Y || g.hi.Y <= lo.Y {
		return nil
	}
	found, visits := g.found[:0], 0
	left, top := g.squareOf(lo)
	right, bottom := g.squareOf(hi)
	for row := bottom; row >= top; row-- {
		for column := left; column <= right; column++ {
			for next := g.first[row*g.columns+column]; next != 0; next = g.entries[next].next {
				if visits++; visits > maxVisits || len(found) == maxNear {
					return found
				}
				b := &s.bodies[g.entries[next].id]
				if b.lo.X >= hi.X || b.hi.X <= lo.X || b.lo.Y >= hi.Y || b.hi.Y <= lo.Y {
					continue
				}
				// A body is in several squares, but counts only in the first that the box shares.
				if (column == left || int32(b.lo.X>>squareShift) == column) && (row == top || int32(b.lo.Y>>squareShift) == row) {
					found = append(found, b)
				}
			}
		}
	}
	return found
}
