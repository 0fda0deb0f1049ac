package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
)

// mesh is quads as triangles.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (m *mesh) build(quads []canvas.Quad) {
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
	for i := range quads {
		quad, first := &quads[i], uint32(len(m.vertices))
		red, green, blue, alpha := quad.Tint.Channels()
		for corner, source := range quad.Sources() {
			m.vertices = append(m.vertices, ebiten.Vertex{
				DstX: float32(quad.Corners[corner].X), DstY: float32(quad.Corners[corner].Y),
				SrcX: float32(source.X), SrcY: float32(source.Y),
				ColorR: red, ColorG: green, ColorB: blue, ColorA: alpha,
			})
		}
		m.indices = append(m.indices, first, first+1, first+2, first, first+2, first+3)
	}
}
