package window

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"backpaw/game/internal/show/canvas"
)

func TestTheShadersCompile(t *testing.T) {
	if copyShader() == nil || rippleShader() == nil {
		t.Error("a shader is missing")
	}
}

func TestClippingKeepsJustTheOverlapAndItsTexture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rectangle := func(name string) image.Rectangle {
			edges := rapid.SliceOfN(rapid.IntRange(0, 100), 4, 4).Draw(t, name)
			return image.Rect(edges[0], edges[1], edges[2], edges[3])
		}
		drawn, clip := rectangle("drawn"), rectangle("clip")
		quad := canvas.Quad{Source: canvas.XYWH(float64(drawn.Min.X+7), float64(drawn.Min.Y+9), float64(drawn.Dx()), float64(drawn.Dy()))}
		for i, source := range quad.Sources() {
			quad.Corners[i] = source.Sub(canvas.Pt(7, 9))
		}
		var m mesh
		m.build([]canvas.Quad{quad, quad}, clip)

		area := 0.0
		for i := 0; i < len(m.indices); i += 3 {
			a, b, c := m.vertices[m.indices[i]], m.vertices[m.indices[i+1]], m.vertices[m.indices[i+2]]
			area += float64((b.DstX-a.DstX)*(c.DstY-a.DstY)-(b.DstY-a.DstY)*(c.DstX-a.DstX)) / 2
		}
		if overlap := drawn.Intersect(clip); math.Abs(area-float64(2*overlap.Dx()*overlap.Dy())) > 0.1 {
			t.Fatalf("the triangles cover %v, want twice %v", area, overlap)
		}
		for _, v := range m.vertices {
			if math.Hypot(float64(v.SrcX-v.DstX-7), float64(v.SrcY-v.DstY-9)) > 0.01 {
				t.Fatalf("the texture has slipped at %+v", v)
			}
		}
	})
}
