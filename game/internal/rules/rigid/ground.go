package rigid

import (
	"slices"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
)

const (
	cell = physics.CellSize

	// maxFaces bounds the work for one body. Only a long one in a maze reaches it.
	maxFaces = 12

	// ledgeDepth is how far a body may be into something one-way, and still be borne by it.
	ledgeDepth = 6 * px

	// square is the cosine of 45°, or a little less. A face answers for the
	// pushes that are within that of its normal, and leaves the rest to its neighbours.
	square = fixed.One * 7 / 10
)

// face is a whole straight stretch of the terrain's surface, so it has no
// seams to catch on. Bodies meet it as a slab, one cell thick.
type face struct {
	lo, hi fixed.Vec
	normal fixed.Vec
	oneWay bool
}

// ground is the faces of an arena, with a border of solid cells around it.
type ground struct {
	faces         []face
	byCell        [][4]uint16 // the face on each side of a cell: its index plus one
	columns, rows int32
	found         [maxFaces]uint16
}

func newGround(arena *levels.Arena) ground {
	g := ground{columns: arena.Width + 2, rows: arena.Height + 2}
	g.byCell = make([][4]uint16, g.columns*g.rows)
	for i := range int32(len(g.byCell)) {
		column, row := i%g.columns-1, i/g.columns-1
		kind := arena.At(column, row)
		for side, out := range [4]levels.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}} {
			if kind == levels.Empty || kind == levels.Platform && side > 0 || arena.At(column+out.X, row+out.Y) == levels.Solid {
				continue
			}
			f := face{lo: fixed.V(column*levels.TileSize, row*levels.TileSize), normal: fixed.V(out.X, out.Y), oneWay: kind == levels.Platform}
			f.hi = f.lo.Add(fixed.Vec{X: cell, Y: cell})
			previous := i - 1
			if out.X != 0 {
				previous = i - g.columns
			}
			g.byCell[i][side] = g.join(g.byCell[max(previous, 0)][side], f)
		}
	}
	return g
}

// join adds one cell's face to that of the cell before it, or else starts a new one.
func (g *ground) join(previous uint16, f face) uint16 {
	if previous != 0 && g.faces[previous-1].oneWay == f.oneWay {
		g.faces[previous-1].hi = f.hi
		return previous
	}
	g.faces = append(g.faces, f)
	return uint16(len(g.faces))
}

// near returns the faces of the cells in a box.
func (g *ground) near(lo, hi fixed.Vec) []uint16 {
	found := g.found[:0]
	left, right := max(physics.CellOf(lo.X)+1, 0), min(physics.CellOf(hi.X)+1, g.columns-1)
	for row := min(physics.CellOf(hi.Y)+1, g.rows-1); row >= max(physics.CellOf(lo.Y)+1, 0); row-- {
		for column := left; column <= right; column++ {
			sides := &g.byCell[row*g.columns+column]
			if *sides == [4]uint16{} {
				continue
			}
			for _, id := range sides {
				if id != 0 && len(found) < maxFaces && !slices.Contains(found, id) {
					found = append(found, id)
				}
			}
		}
	}
	return found
}

// touch reports how a face bears on a body. Borne says that it did so a tick ago.
func (f *face) touch(b *Body, margin fixed.Num, borne bool) (Touch, bool) {
	// Only the part of the slab near the body counts, which keeps the numbers small.
	lo := fixed.Vec{X: max(f.lo.X, b.lo.X-2*cell), Y: max(f.lo.Y, b.lo.Y-2*cell)}
	hi := fixed.Vec{X: min(f.hi.X, b.hi.X+2*cell), Y: min(f.hi.Y, b.hi.Y+2*cell)}
	half := hi.Sub(lo).Scale(fixed.One / 2)
	slab := Upright(lo.Add(half), half)
	t, ok := touch(&slab, &b.start, margin, b.Vel)
	if !ok {
		return t, false
	}
	deep := t.Deepest().Gap < -ledgeDepth
	if f.oneWay {
		return t, t.Normal.Y < -fixed.One/8 && (!deep || borne && b.Pos.Y < f.lo.Y)
	}
	if t.Normal.Dot(f.normal) >= square {
		return t, true
	}
	// A body that was forced far into a wall leaves on the side where its centre is.
	if centre := b.Pos.Sub(slab.Pos); deep && !b.Round && centre.Dot(f.normal) > cell/2 {
		s := slab.sideToward(f.normal)
		if centre.Cross(f.normal).Abs() < s.width {
			return clip(&slab, s, &b.start, fixed.Vec{})
		}
	}
	return t, false
}
