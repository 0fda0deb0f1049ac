package canvas

import (
	"math"

	"backpaw/game/internal/show/typeset"

	"github.com/go-text/typesetting/font/opentype"
)

// Align says which part of a line of text is put at the given point.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// TextStyle is how text looks.
type TextStyle struct {
	Size     float64 // of the font; capitals are about three quarters of it
	Color    Color
	Align    Align
	Outlined bool    // in Ink, to be read on any background
	MaxWidth float64 // longer text is cut, and ends in an ellipsis; 0 for no limit
}

// Text up to this size in pixels is painted at its exact size and place. Larger
// text is stretched from a coarser choice of sizes, so that it can grow smoothly.
const exactTextPixels = 44

// capHeight is the height of a capital letter, as a share of the text's size.
const capHeight = 0.73

// TextWidth returns the width of one line of text at a size.
func TextWidth(text string, size float64) float64 { return typeset.Set(text, 0).Width * size }

// Wrap breaks text of a size into lines no wider than width.
func Wrap(text string, size, width float64) []string { return typeset.Wrap(text, width/size) }

// Text draws one line. The middle of its capitals is at the height of at.
func (c Canvas) Text(text string, at Point, style TextStyle) {
	size := style.Size * c.scale
	if size < 1 {
		return
	}
	line := typeset.Set(text, style.MaxWidth/style.Size)
	start := c.pixel(Point{at.X - line.Width*style.Size*float64(style.Align)/2, at.Y + style.Size*capHeight/2})
	if style.Outlined {
		c.glyphs(line, start, size, true, Ink&^0xff|style.Color&0xff)
	}
	c.glyphs(line, start, size, false, style.Color)
}

// glyphs draws a line, or its outline, from a point in pixels.
func (c Canvas) glyphs(line *typeset.Line, start Point, size float64, outline bool, color Color) {
	for _, glyph := range line.Glyphs {
		pen := start.Add(Point{glyph.X, glyph.Y}.Mul(size))
		if pen.X+2*size > float64(c.clip.Min.X) && pen.X-2*size < float64(c.clip.Max.X) {
			c.glyph(glyph.Outline, pen, size, outline, color)
		}
	}
}

func (c Canvas) glyph(glyph *typeset.Outline, pen Point, size float64, outline bool, color Color) {
	key := cellKey{glyph: glyph, scale: coarseScale(size)}
	if size <= exactTextPixels {
		size = math.Round(2*size) / 2
		thirds := math.Round(3 * pen.X)
		pen = Point{math.Floor(thirds / 3), math.Round(pen.Y)}
		key.scale, key.shift = float32(size), float32(thirds-3*pen.X)/3
	}
	if outline {
		key.outline = 1 + 0.075*key.scale
	}
	shift, reach := float64(key.shift/key.scale), float64(key.outline/key.scale)
	bounds := Rect{float64(glyph.Left), float64(glyph.Top), float64(glyph.Right - glyph.Left), float64(glyph.Bottom - glyph.Top)}.Inset(-reach)
	bounds.X += shift
	cell := c.screen.cell(key, bounds, func(p *Painter) {
		path := pathOf(glyph).Placed(At(Point{X: shift}))
		p.Fill(path, White)
		if outline {
			p.Stroke(path, 2*reach, White)
		}
	})
	area := scaled(cell.bounds, size)
	area.X, area.Y = area.X+pen.X, area.Y+pen.Y
	c.quad(area.corners(), cell.source, color)
}

func pathOf(glyph *typeset.Outline) *Path {
	path := new(Path)
	for _, segment := range glyph.Segments {
		var p [3]Point
		for i, arg := range segment.Args {
			p[i] = Point{float64(arg.X), float64(arg.Y)}
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.Move(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			path.Line(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			path.Quad(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			path.Cubic(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	return path
}
