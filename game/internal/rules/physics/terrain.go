package physics

import (
	"slices"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

// CellSize is the side of a cell of terrain.
const CellSize = levels.TileSize * fixed.One

const cellShift = 21 // CellSize is 1 << cellShift

// Terrain is the walls and platforms of an arena. A box covers its left and
// top edges but not its right and bottom ones, so it may touch a wall exactly.
type Terrain struct{ grid levels.Arena }

// NewTerrain copies an arena's cells.
func NewTerrain(arena *levels.Arena) *Terrain {
	return &Terrain{levels.Arena{Width: arena.Width, Height: arena.Height, Cells: slices.Clone(arena.Cells)}}
}

// CellOf returns the column or row that holds a coordinate.
func CellOf(n fixed.Num) int32 { return int32(n >> cellShift) }

// At returns the cell that holds a point. All beyond the edge is solid.
func (t *Terrain) At(point fixed.Vec) levels.Cell { return t.grid.At(CellOf(point.X), CellOf(point.Y)) }

// Cells returns the terrain's own cells, in the order of the arena's, to be changed.
func (t *Terrain) Cells() []levels.Cell { return t.grid.Cells }

// span returns the first and last cell that a box covers along one axis.
func span(centre, half fixed.Num) (first, last int32) {
	return CellOf(centre - half), CellOf(centre + half - 1)
}

func edge(cell int32) fixed.Num { return fixed.Num(cell) * CellSize }

// Blocked reports whether a box is in a wall or outside the arena.
func (t *Terrain) Blocked(pos, half fixed.Vec) bool {
	left, right := span(pos.X, half.X)
	for column := left; column <= right; column++ {
		if t.wallIn(column, pos.Y, half.Y) {
			return true
		}
	}
	return false
}

func (t *Terrain) wallIn(column int32, y, halfHeight fixed.Num) bool {
	top, bottom := span(y, halfHeight)
	for row := top; row <= bottom; row++ {
		if t.grid.At(column, row) == levels.Solid {
			return true
		}
	}
	return false
}

func (t *Terrain) floorIn(row int32, x, halfWidth fixed.Num, platforms bool) bool {
	left, right := span(x, halfWidth)
	for column := left; column <= right; column++ {
		if cell := t.grid.At(column, row); cell == levels.Solid || platforms && cell == levels.Platform {
			return true
		}
	}
	return false
}

// entered returns the cell that a box's leading edge newly reaches in a move
// of at most one cell along an axis, and the place where the box touches it.
func entered(centre, half, move fixed.Num) (cell int32, stop fixed.Num, ok bool) {
	if move > 0 {
		cell = CellOf(centre + half - 1 + move)
		return cell, edge(cell) - half, cell != CellOf(centre+half-1)
	}
	cell = CellOf(centre - half + move)
	return cell, edge(cell+1) + half, cell != CellOf(centre-half)
}

// Slide moves a shape by at most a cell along each axis, across and then down,
// as far as the terrain allows. It reports which of the two moves was cut short.
func (t *Terrain) Slide(pos *fixed.Vec, shape *Shape, move fixed.Vec) (stoppedX, stoppedY bool) {
	half := shape.Half
	if column, stop, ok := entered(pos.X, half.X, move.X); ok && t.wallIn(column, pos.Y, half.Y) {
		pos.X, stoppedX = stop, true
	} else {
		pos.X += move.X
	}
	if row, stop, ok := entered(pos.Y, half.Y, move.Y); ok && t.floorIn(row, pos.X, half.X, move.Y > 0 && !shape.Airy) {
		pos.Y, stoppedY = stop, true
	} else {
		pos.Y += move.Y
	}
	return stoppedX, stoppedY
}

// DropThrough lets a body that stands only on platforms start to fall through
// them, and reports whether it did. A platform stops only what is above its top.
func (t *Terrain) DropThrough(m *Motion, shape *Shape) bool {
	row, _, onTop := entered(m.Pos.Y, shape.Half.Y, 1)
	if !onTop || !t.floorIn(row, m.Pos.X, shape.Half.X, true) || t.floorIn(row, m.Pos.X, shape.Half.X, false) {
		return false
	}
	m.Pos.Y += fixed.One
	m.Grounded = false
	return true
}

// Fit returns a place for a box that is clear of walls, as near as may be to
// pos. It looks up to reach cells away.
func (t *Terrain) Fit(pos, half fixed.Vec, reach int32) (fixed.Vec, bool) {
	if !t.Blocked(pos, half) {
		return pos, true
	}
	// A box fits somewhere only if the block of whole cells that holds it does.
	block := fixed.Vec{X: edge(CellOf(2*half.X-1)+1) / 2, Y: edge(CellOf(2*half.Y-1)+1) / 2}
	slack := block.Sub(half)
	column, row := CellOf(pos.X-half.X), CellOf(pos.Y-half.Y)
	best, found := pos, false
	for y := max(row-reach, 0); y <= min(row+reach, t.grid.Height-1); y++ {
		for x := max(column-reach, 0); x <= min(column+reach, t.grid.Width-1); x++ {
			centre := fixed.Vec{X: edge(x), Y: edge(y)}.Add(block)
			if t.Blocked(centre, block) {
				continue
			}
			place := fixed.Vec{X: centre.X.Approach(pos.X, slack.X), Y: centre.Y.Approach(pos.Y, slack.Y)}
			if !found || place.Sub(pos).Steps() < best.Sub(pos).Steps() {
				best, found = place, true
			}
		}
	}
	return best, found
}
