package canvas

import "math"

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

const ellipsis = "…"

// Text draws one line. The middle of its capitals is at the height of at.
func (c Canvas) Text(text string, at Point, style TextStyle) {
	width, ending := TextWidth(text, style.Size), ""
	if style.MaxWidth > 0 && width > style.MaxWidth {
		ending = ellipsis
		text = text[:fitting(text, style.Size, style.MaxWidth-TextWidth(ending, style.Size))]
		width = TextWidth(text, style.Size) + TextWidth(ending, style.Size)
	}
	start := c.pixel(Point{at.X - width*float64(style.Align)/2, at.Y + style.Size*capHeight/2})
	size := style.Size * c.scale
	if size < 1 {
		return
	}
	if style.Outlined {
		ink := Ink&^0xff | style.Color&0xff
		c.letters(ending, c.letters(text, start, size, true, ink), size, true, ink)
	}
	c.letters(ending, c.letters(text, start, size, false, style.Color), size, false, style.Color)
}

// letters draws text, or its outline, from a pen in pixels, and returns where the pen ends.
func (c Canvas) letters(text string, pen Point, size float64, outline bool, color Color) Point {
	for _, letter := range text {
		glyph := face().glyph(letter)
		if visible := pen.X+2*size > float64(c.clip.Min.X) && pen.X-2*size < float64(c.clip.Max.X); visible && glyph.bounds.W > 0 {
			c.glyph(glyph, pen, size, outline, color)
		}
		pen.X += glyph.advance * size
	}
	return pen
}

func (c Canvas) glyph(glyph *glyph, pen Point, size float64, outline bool, color Color) {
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
	bounds := glyph.bounds.Inset(-reach)
	bounds.X += shift
	cell := c.screen.cell(key, bounds, func(p *Painter) {
		path := glyph.path.Placed(At(Point{X: shift}))
		p.Fill(path, White)
		if outline {
			p.Stroke(path, 2*reach, White)
		}
	})
	area := scaled(cell.bounds, size)
	area.X, area.Y = area.X+pen.X, area.Y+pen.Y
	c.quad(area.corners(), cell.source, color)
}
