package scenery

import (
	"image"
	"iter"
	"slices"

	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
)

// grid is an arena's cells as they are shown: carried on past its edges, to fill some bounds.
type grid struct {
	arena  *levels.Arena
	bounds image.Rectangle
}

func (g grid) at(cell image.Point) levels.Cell {
	if !cell.In(g.bounds) {
		return levels.Empty
	}
	found := g.arena.At(int32(cell.X), int32(max(cell.Y, 0)))
	if cell.Y < 0 && found == levels.Platform {
		return levels.Empty
	}
	return found
}

func (g grid) isSolid(cell image.Point) bool { return g.at(cell) == levels.Solid }

func (g grid) isLedge(cell image.Point) bool {
	return cell.Y > g.bounds.Min.Y && g.isSolid(cell) && !g.isSolid(cell.Sub(image.Pt(0, 1)))
}

// runs yields each row of neighbouring cells that match, in pixels.
func (g grid) runs(matches func(image.Point) bool) iter.Seq[canvas.Rect] {
	return func(yield func(canvas.Rect) bool) {
		for y := g.bounds.Min.Y; y < g.bounds.Max.Y; y++ {
			for x := g.bounds.Min.X; x < g.bounds.Max.X; x++ {
				first := x
				for matches(image.Pt(x, y)) {
					x++
				}
				if x > first && !yield(canvas.XYWH(float64(first*tile), float64(y*tile), float64((x-first)*tile), tile)) {
					return
				}
			}
		}
	}
}

// outline returns the edge of all that is solid, with rounded corners.
func (g grid) outline() *canvas.Path {
	path, traced := new(canvas.Path), map[image.Point]bool{}
	for y := g.bounds.Min.Y; y < g.bounds.Max.Y; y++ {
		for x := g.bounds.Min.X; x < g.bounds.Max.X; x++ {
			if cell := image.Pt(x, y); g.isSolid(cell) && !g.isSolid(image.Pt(x, y-1)) && !traced[cell] {
				g.trace(path, cell, traced)
			}
		}
	}
	return path
}

// trace walks once around an edge, with the rock on its right, from the top of
// a cell. It notes the cells whose tops it passes.
func (g grid) trace(path *canvas.Path, start image.Point, traced map[image.Point]bool) {
	east := image.Pt(1, 0)
	point := func(p image.Point) canvas.Point { return canvas.Pt(float64(p.X), float64(p.Y)) }
	path.Move((float64(start.X)+0.5)*tile, float64(start.Y)*tile)
	for cell, heading := start, east; heading != east || !traced[cell]; {
		if heading == east {
			traced[cell] = true
		}
		left, before := image.Pt(heading.Y, -heading.X), point(heading)
		corner := point(cell).Add(canvas.Pt(0.5, 0.5)).Add(point(heading.Add(left)).Mul(0.5)).Mul(tile)
		radius := float64(cornerRadius)
		switch ahead := cell.Add(heading); {
		case !g.isSolid(ahead):
			heading = left.Mul(-1)
		case g.isSolid(ahead.Add(left)):
			cell, heading, radius = ahead.Add(left), left, 2
		default:
			cell = ahead
			continue
		}
		from, to := corner.Sub(before.Mul(radius)), corner.Add(point(heading).Mul(radius))
		path.Line(from.X, from.Y).Quad(corner.X, corner.Y, to.X, to.Y)
	}
	path.Close()
}

// isLawn reports whether a cell is a ledge that isn't the bottom of a pit.
func (g grid) isLawn(at image.Point) bool {
	x, y := int32(at.X*tile+tile/2), int32(at.Y*tile)
	return g.isLedge(at) && !slices.ContainsFunc(g.arena.Parts, func(part levels.Part) bool {
		return part.Class == "pit" && part.At.Y == y && 2*max(x-part.At.X, part.At.X-x) < part.Width
	})
}
