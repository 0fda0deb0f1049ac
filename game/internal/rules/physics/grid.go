package physics

import (
	"iter"

	"backpaw/game/internal/rules/fixed"
)

const (
	laneShift = cellShift + 1 // a lane is an upright strip, two cells wide
	bandShift = cellShift - 1 // a band is a level strip, half a cell high

	// reachBands is how far below a body's feet those of one that overlaps it can be.
	reachBands = int32(2*MaxHalf)>>bandShift + 1

	// maxPairs bounds the work for one body. Only bodies heaped inside each other
	// reach it, and they still come apart.
	maxPairs = 16
)

// link is a body's index plus one, so that zero ends a list.
type link uint16

// placed is a body in its lane, copied so that a search stays in one array.
type placed struct {
	pos, half fixed.Vec
	band      int32
	top       fixed.Num // the highest point of it and of all below it, where a search can stop
	below     link
}

// Grid finds the pairs of bodies that may overlap, in time proportional to
// their number. It is scratch space, and remembers nothing between calls.
type Grid struct {
	bands      []link // the bodies whose feet are in each band
	nextInBand []link
	lanes      []link // the bodies placed in each lane, highest first
	placed     []placed
	found      [maxPairs]link
}

// NewGrid returns a grid for up to limit bodies on a terrain.
func NewGrid(terrain *Terrain, limit int) *Grid {
	return &Grid{
		bands:      make([]link, terrain.grid.Height*2+1),
		nextInBand: make([]link, limit),
		lanes:      make([]link, terrain.grid.Width/2+1),
		placed:     make([]placed, limit),
	}
}

// Pairs yields once each pair of bodies whose bounding boxes overlap, as indices.
// It places bodies from the floor up, pairing each with those already placed,
// so the caller has settled a body's support before it meets that body's load.
func (g *Grid) Pairs(bodies []Collider) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		g.sortByFeet(bodies)
		clear(g.lanes)
		for band := int32(len(g.bands) - 1); band >= 0; band-- {
			for next := g.bands[band]; next != 0; next = g.nextInBand[next-1] {
				body := &bodies[next-1]
				for _, other := range g.neighbours(body.Pos, body.Half, band) {
					if !yield(int(other-1), int(next-1)) {
						return
					}
				}
				g.place(next, body, band)
			}
		}
	}
}

func (g *Grid) place(index link, body *Collider, band int32) {
	lane, top := &g.lanes[body.Pos.X>>laneShift], body.Pos.Y-body.Half.Y
	if *lane != 0 {
		top = min(top, g.placed[*lane-1].top)
	}
	g.placed[index-1], *lane = placed{body.Pos, body.Half, band, top, *lane}, index
}

func (g *Grid) sortByFeet(bodies []Collider) {
	clear(g.bands)
	for i := range bodies {
		band := (bodies[i].Pos.Y + bodies[i].Half.Y) >> bandShift
		g.nextInBand[i], g.bands[band] = g.bands[band], link(i+1)
	}
}

// neighbours returns the placed bodies that overlap a box with its feet in a band.
func (g *Grid) neighbours(pos, half fixed.Vec, band int32) []link {
	found := 0
	left := max(int(pos.X-half.X-MaxHalf)>>laneShift, 0)
	right := min(int(pos.X+half.X+MaxHalf)>>laneShift, len(g.lanes)-1)
	for _, next := range g.lanes[left : right+1] {
		for next != 0 && found < maxPairs {
			other := &g.placed[next-1]
			if other.top >= pos.Y+half.Y || other.band > band+reachBands {
				break
			}
			// Writing it either way spares a branch that a crowd makes unpredictable.
			if g.found[found] = next; other.pos.Sub(pos).Inside(half.Add(other.half)) {
				found++
			}
			next = other.below
		}
	}
	return g.found[:found]
}
