package canvas

import (
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// capHeight is the height of a capital letter, as a share of the text's size.
const capHeight = 0.73

// glyph is a letter at size 1, standing on (0, 0).
type glyph struct {
	path    *Path
	bounds  Rect
	advance float64
}

// typeface holds the outlines that have been read from the font.
type typeface struct {
	mutex   sync.Mutex
	font    *sfnt.Font
	buffer  sfnt.Buffer
	glyphs  map[rune]*glyph
	unknown *glyph // stands for each letter that the font lacks
	unseen  *glyph // stands for controls, joiners and the like
}

var face = sync.OnceValue(func() *typeface {
	parsed, err := sfnt.Parse(dejavusansbold.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	tile := Rounded(Rect{0.08, -capHeight, 0.64, capHeight}, 0.2)
	hole := Oval(Point{}, 0.13, 0.13).Placed(At(tile.Bounds().Center()).Scale(-1, 1))
	tile.strokes = append(tile.strokes, hole.strokes...)
	return &typeface{
		font:    parsed,
		glyphs:  map[rune]*glyph{},
		unknown: &glyph{tile, tile.Bounds(), 0.8},
		unseen:  &glyph{path: new(Path)},
	}
})

func (t *typeface) glyph(letter rune) *glyph {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if known, ok := t.glyphs[letter]; ok {
		return known
	}
	if unicode.In(letter, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
		return t.unseen
	}
	index, err := t.font.GlyphIndex(&t.buffer, letter)
	if err != nil || index == 0 {
		return t.unknown
	}
	t.glyphs[letter] = t.read(index)
	return t.glyphs[letter]
}

func (t *typeface) read(index sfnt.GlyphIndex) *glyph {
	const em = fixed.Int26_6(1 << 14)
	advance, err := t.font.GlyphAdvance(&t.buffer, index, em, font.HintingNone)
	if err != nil {
		return t.unknown
	}
	segments, err := t.font.LoadGlyph(&t.buffer, index, em, nil)
	if err != nil {
		return t.unknown
	}
	path := new(Path)
	for _, segment := range segments {
		var p [3]Point
		for i, arg := range segment.Args {
			p[i] = Point{float64(arg.X), float64(arg.Y)}.Mul(1 / float64(em))
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(p[0].X, p[0].Y)
		case sfnt.SegmentOpLineTo:
			path.Line(p[0].X, p[0].Y)
		case sfnt.SegmentOpQuadTo:
			path.Quad(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case sfnt.SegmentOpCubeTo:
			path.Cubic(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	return &glyph{path, path.Bounds(), float64(advance) / float64(em)}
}

// TextWidth returns the width of one line of text at a size.
func TextWidth(text string, size float64) float64 {
	width := 0.0
	for _, letter := range text {
		width += face().glyph(letter).advance
	}
	return width * size
}

// Wrap breaks text into lines no wider than width: at newlines, at spaces,
// and within a word that is too long for a line.
func Wrap(text string, size, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			end := fitting(paragraph, size, width)
			if end == len(paragraph) {
				break
			}
			if space := strings.LastIndexByte(paragraph[:end+1], ' '); space > 0 {
				end = space
			}
			lines = append(lines, paragraph[:end])
			paragraph = strings.TrimLeft(paragraph[end:], " ")
		}
		lines = append(lines, paragraph)
	}
	return lines
}

// fitting returns how many bytes of text fit in a width. One letter always does.
func fitting(text string, size, width float64) int {
	for i, letter := range text {
		if width -= face().glyph(letter).advance * size; width < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}
