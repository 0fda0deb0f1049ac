package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
)

// mesh is quads as triangles. It clips them itself, since Ebitengine can't clip the final screen.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	spare    []ebiten.Vertex
}

func (m *mesh) build(quads []canvas.Quad, clip image.Rectangle) {
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
	left, top, right, bottom := float32(clip.Min.X), float32(clip.Min.Y), float32(clip.Max.X), float32(clip.Max.Y)
	for i := range quads {
		quad, first, inside := &quads[i], len(m.vertices), true
		red, green, blue, alpha := quad.Tint.Channels()
		for corner, source := range quad.Sources() {
			x, y := float32(quad.Corners[corner].X), float32(quad.Corners[corner].Y)
			inside = inside && x >= left && x <= right && y >= top && y <= bottom
			m.vertices = append(m.vertices, ebiten.Vertex{
				DstX: x, DstY: y, SrcX: float32(source.X), SrcY: float32(source.Y),
				ColorR: red, ColorG: green, ColorB: blue, ColorA: alpha,
			})
		}
		if !inside {
			m.cut(first, edge{1, 0, -left})
			m.cut(first, edge{-1, 0, right})
			m.cut(first, edge{0, 1, -top})
			m.cut(first, edge{0, -1, bottom})
		}
		for last := first + 2; last < len(m.vertices); last++ {
			m.indices = append(m.indices, uint32(first), uint32(last-1), uint32(last))
		}
	}
}

// edge is a side of the clip: a line, and which way from it is inside.
type edge struct{ x, y, offset float32 }

func (e edge) depth(v ebiten.Vertex) float32 { return e.x*v.DstX + e.y*v.DstY + e.offset }

// cut trims the polygon that runs from the first vertex to the mesh's end.
func (m *mesh) cut(first int, side edge) {
	m.spare = append(m.spare[:0], m.vertices[first:]...)
	m.vertices = m.vertices[:first]
	for i, from := range m.spare {
		to := m.spare[(i+1)%len(m.spare)]
		before, after := side.depth(from), side.depth(to)
		if before >= 0 {
			m.vertices = append(m.vertices, from)
		}
		if before*after < 0 {
			share := before / (before - after)
			from.DstX += (to.DstX - from.DstX) * share
			from.DstY += (to.DstY - from.DstY) * share
			from.SrcX += (to.SrcX - from.SrcX) * share
			from.SrcY += (to.SrcY - from.SrcY) * share
			m.vertices = append(m.vertices, from)
		}
	}
}
