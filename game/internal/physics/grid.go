package physics

import (
	"iter"

	"backpaw/game/internal/fixed"
)

const (
	bucketShift = cellShift + 1 // a bucket is two cells square
	bandShift   = cellShift - 1 // a band is half a cell high
	none        = 0             // ends a list, whose entries are indices plus one

	// maxPairs bounds the work for one body. Only bodies heaped inside each other
	// reach it, and they still come apart.
	maxPairs = 16
)

// Grid finds the pairs of bodies that may overlap, in time proportional to
// their number. It is scratch space, and remembers nothing between calls.
type Grid struct {
	columns, rows int32
	buckets       []uint16 // the head of each bucket's list
	bands         []uint16 // the head of each band's list
	nextInBucket  []uint16
	nextInBand    []uint16
	found         [maxPairs]uint16
}

// NewGrid returns a grid for up to limit bodies on a terrain.
func NewGrid(terrain *Terrain, limit int) *Grid {
	columns, rows := terrain.grid.Width/2+1, terrain.grid.Height/2+1
	return &Grid{
		columns: columns, rows: rows,
		buckets:      make([]uint16, columns*rows),
		bands:        make([]uint16, terrain.grid.Height*2+1),
		nextInBucket: make([]uint16, limit),
		nextInBand:   make([]uint16, limit),
	}
}

// Pairs yields once each pair of bodies whose bounding boxes overlap, as indices.
// It places bodies from the floor up, pairing each with those already placed,
// so the caller has settled a body's support before it meets that body's load.
func (g *Grid) Pairs(bodies []Collider) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		g.sortByFeet(bodies)
		clear(g.buckets)
		for band := len(g.bands) - 1; band >= 0; band-- {
			for entry := g.bands[band]; entry != none; entry = g.nextInBand[entry-1] {
				i := int(entry - 1)
				for _, other := range g.neighbours(bodies, i) {
					if !yield(int(other), i) {
						return
					}
				}
				g.insert(i, bodies[i].Pos)
			}
		}
	}
}

func (g *Grid) sortByFeet(bodies []Collider) {
	clear(g.bands)
	for i := range bodies {
		band := (bodies[i].Pos.Y + bodies[i].Half.Y) >> bandShift
		g.nextInBand[i], g.bands[band] = g.bands[band], uint16(i+1)
	}
}

// neighbours returns the bodies already in the buckets that overlap body i.
func (g *Grid) neighbours(bodies []Collider, i int) []uint16 {
	pos, half, found := bodies[i].Pos, bodies[i].Half, g.found[:0]
	left := max(int32(pos.X-half.X-MaxHalf)>>bucketShift, 0)
	right := min(int32(pos.X+half.X+MaxHalf)>>bucketShift, g.columns-1)
	top := max(int32(pos.Y-half.Y-MaxHalf)>>bucketShift, 0)
	bottom := min(int32(pos.Y+half.Y+MaxHalf)>>bucketShift, g.rows-1)
	for row := bottom; row >= top; row-- {
		for _, entry := range g.buckets[row*g.columns+left : row*g.columns+right+1] {
			for ; entry != none && len(found) < maxPairs; entry = g.nextInBucket[entry-1] {
				if other := &bodies[entry-1]; other.Pos.Sub(pos).Inside(half.Add(other.Half)) {
					found = append(found, entry-1)
				}
			}
		}
	}
	return found
}

func (g *Grid) insert(i int, pos fixed.Vec) {
	bucket := int32(pos.Y>>bucketShift)*g.columns + int32(pos.X>>bucketShift)
	g.nextInBucket[i], g.buckets[bucket] = g.buckets[bucket], uint16(i+1)
}
