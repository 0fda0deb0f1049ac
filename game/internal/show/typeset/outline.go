package typeset

import (
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// Outline is a glyph's shape. Each glyph of each font has one, so its address names it.
type Outline struct {
	Segments                 []opentype.Segment
	Left, Top, Right, Bottom float32
}

// missing is every font's box, for a letter that it lacks.
const missing font.GID = 0

func (f *fonts) outline(face *font.Face, id font.GID) *Outline {
	if id == missing && f.isLooking() {
		return new(Outline)
	}
	key := glyphKey{face, id}
	if f.outlines[key] == nil {
		f.outlines[key] = readOutline(face, id)
	}
	return f.outlines[key]
}

func readOutline(face *font.Face, id font.GID) *Outline {
	read, _ := face.GlyphDataOutline(id) // without one, nothing is drawn
	o, units := new(Outline), float32(face.Upem())
	for i, segment := range read.Segments {
		for j := range segment.ArgsSlice() {
			p := &segment.Args[j]
			p.X, p.Y = p.X/units, -p.Y/units
			if i == 0 && j == 0 {
				o.Left, o.Top, o.Right, o.Bottom = p.X, p.Y, p.X, p.Y
			}
			o.Left, o.Top, o.Right, o.Bottom = min(o.Left, p.X), min(o.Top, p.Y), max(o.Right, p.X), max(o.Bottom, p.Y)
		}
		o.Segments = append(o.Segments, segment)
	}
	return o
}
