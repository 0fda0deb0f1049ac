package scenery

import (
	"image"
	"math"
	"slices"

	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
)

const (
	tile          = levels.TileSize
	inkWidth      = 2.6
	cornerRadius  = 9
	platformDepth = 25 // thinner than a solid cell, so that the two can be told apart
	topDepth      = 10
	detailScale   = 0.22 // below it, patterns and ornaments are too small to see
	fringeWidth   = 16
)

// Terrain returns a layer of an arena's ground, walls and platforms, to be drawn
// in the arena's own pixels.
func (t *Theme) Terrain(arena *levels.Arena) *canvas.Layer {
	if arena.Stage != nil && t.stageTop != 0 {
		plain := *t
		plain.top, plain.shine, t = t.stageTop, t.stageTop.Mix(canvas.White, 0.6), &plain
	}
	return &canvas.Layer{Paint: func(p *canvas.Painter, area canvas.Rect) {
		b := newBrush(p, area)
		cell := func(v float64) int { return int(math.Floor(v / tile)) }
		g := grid{arena, image.Rect(cell(b.area.X), cell(b.area.Y), cell(b.area.Right())+1, cell(b.area.Bottom())+1)}
		t.paintGround(b, g)
		for ledge := range g.runs(func(at image.Point) bool { return g.at(at) == levels.Platform }) {
			t.paintPlatform(b, ledge, arena.Parts)
		}
	}}
}

func (t *Theme) paintGround(b brush, g grid) {
	outline := g.outline()
	b.Fill(outline, t.rock)
	b.Atop = true
	if b.Scale() >= detailScale {
		t.pattern(b, outline.Bounds(), t.grain)
	}
	b.Stroke(outline, 20, canvas.Ink.Alpha(0.18))
	b.Stroke(outline, 9, t.grain.Mix(t.shine, 0.22)) // a lit edge, or a wall would be lost in a dark sky
	for ledge := range g.runs(g.isLawn) {
		t.paintTop(b, ledge)
	}
	b.Atop = false
	for ledge := range g.runs(g.isLawn) {
		t.paintOrnaments(b, ledge, g.arena.Parts)
	}
	b.Stroke(outline, inkWidth, canvas.Ink)
}

func (t *Theme) paintPlatform(b brush, ledge canvas.Rect, parts []levels.Part) {
	ledge.H = platformDepth
	outline := canvas.Rounded(ledge, cornerRadius+1)
	b.Fill(outline, t.rock)
	for x := ledge.X + b.between(10, 24); x < ledge.Right()-30; x += b.between(26, 48) {
		b.box(x, ledge.Y+18, b.between(9, 20), 4, 2, t.grain)
	}
	b.Atop = true
	t.paintTop(b, ledge)
	b.Atop = false
	t.paintOrnaments(b, ledge, parts)
	b.Stroke(outline, inkWidth, canvas.Ink)
}

// paintTop lays the theme's grass along a ledge.
func (t *Theme) paintTop(b brush, ledge canvas.Rect) {
	path := canvas.From(ledge.X, ledge.Y).Line(ledge.X, ledge.Y+topDepth)
	for x := ledge.X; x < ledge.Right(); x += fringeWidth {
		t.fringe(b, path, canvas.Pt(x, ledge.Y+topDepth), fringeWidth)
	}
	b.outlined(path.Line(ledge.Right(), ledge.Y).Close(), t.top, 2)
	b.box(ledge.X+7, ledge.Y+2.6, ledge.W-14, 3, 1.5, t.shine)
}

// paintOrnaments leaves room for a stage's parts, which an ornament would seem to belong to.
func (t *Theme) paintOrnaments(b brush, ledge canvas.Rect, parts []levels.Part) {
	if b.Scale() < detailScale {
		return
	}
	for x := ledge.X + b.between(18, 70); x < ledge.Right()-18; x += b.between(45, 150) {
		isHere := func(part levels.Part) bool {
			return float64(part.At.Y) == ledge.Y && math.Abs(float64(part.At.X)-x) < float64(part.Width)/2+tile/2
		}
		if !slices.ContainsFunc(parts, isHere) {
			t.ornament(b, canvas.Pt(x, ledge.Y-2))
		}
	}
}
