package canvas

import (
	"image"

	"backpaw/game/internal/show/typeset"
)

const (
	minAtlasSide   = 1024
	usualAtlasSide = 2048 // holds a whole match at the usual scales
	maxAtlasSide   = 4096
	maxCellSide    = 1000 // pixels; a larger drawing is painted coarser and stretched
	cellMargin     = 1    // transparent pixels around a drawing, for the filter to fade into

	// An atlas that fills up within this many frames is too small for what is on screen.
	crowdedFrames = 120
)

// atlas is the one texture that holds every sprite, glyph and corner, each
// painted when first needed at the scale it is needed. It is packed in shelves,
// and starts afresh when full.
type atlas struct {
	texture     *Texture
	cells       map[cellKey]cell
	cursor      image.Point
	shelfBottom int
	bornFrame   int
}

// cellKey names a drawing at one scale: a sprite, or else a glyph or a disc.
type cellKey struct {
	sprite  *Sprite
	glyph   *typeset.Outline
	scale   float32
	outline float32 // a glyph's outline or a disc's rim, in pixels
	shift   float32 // a glyph's place between pixels
	radius  float32 // a disc's
}

// cell is a drawing in the atlas.
type cell struct {
	source Rect // in the atlas
	bounds Rect // what that covers, in the drawing's own units
}

func newAtlas(side, frame int) atlas {
	texture := &Texture{Pixels: image.NewRGBA(image.Rect(0, 0, side, side))}
	return atlas{texture: texture, cells: map[cellKey]cell{}, bornFrame: frame}
}

func (a *atlas) reserve(size image.Point) (area image.Rectangle, ok bool) {
	whole := a.texture.Pixels.Rect
	if a.cursor.X+size.X > whole.Max.X {
		a.cursor = image.Pt(0, a.shelfBottom)
	}
	area = image.Rectangle{Min: a.cursor, Max: a.cursor.Add(size)}
	a.cursor.X = area.Max.X
	a.shelfBottom = max(a.shelfBottom, area.Max.Y)
	return area, area.In(whole)
}

// cell finds a drawing in the atlas, or paints it there.
func (s *Screen) cell(key cellKey, bounds Rect, paint func(*Painter)) cell {
	if found, ok := s.atlas.cells[key]; ok {
		return found
	}
	scale := min(float64(key.scale), maxCellSide/max(bounds.W, bounds.H))
	pixels := scaled(bounds, scale).touched().Inset(-cellMargin)
	// A second margin keeps the filter from reaching a neighbour.
	size := pixels.Inset(-cellMargin).Size()
	area, ok := s.atlas.reserve(size)
	if !ok {
		s.renewAtlas()
		area, _ = s.atlas.reserve(size)
	}
	area = area.Inset(cellMargin)
	texture, origin := s.atlas.texture, area.Min.Sub(pixels.Min)
	paint(newPainter(texture.Pixels.SubImage(area).(*image.RGBA), Point{float64(origin.X), float64(origin.Y)}, scale))
	texture.Changed = texture.Changed.Union(area)

	made := cell{source: rectOf(area), bounds: scaled(rectOf(pixels), 1/scale)}
	s.atlas.cells[key] = made
	return made
}

func (s *Screen) renewAtlas() {
	side := s.atlas.texture.Pixels.Rect.Dx()
	if side < usualAtlasSide || s.frames-s.atlas.bornFrame < crowdedFrames {
		side = min(2*side, maxAtlasSide)
	}
	s.atlas = newAtlas(side, s.frames)
}

func scaled(r Rect, scale float64) Rect {
	return Rect{r.X * scale, r.Y * scale, r.W * scale, r.H * scale}
}
