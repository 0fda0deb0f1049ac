package typeset

import (
	"bytes"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// letter is a rune in a run of some script, which decides its font too.
type letter struct {
	script language.Script
	code   rune
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

// fonts is the game's own font, and the system's for the letters that it lacks.
type fonts struct {
	own      *font.Face
	system   *systemFonts          // nil until they may be used
	found    map[letter]*font.Face // nil for a letter that no font has, or that is being looked for
	script   language.Script       // of the run in hand
	outlines map[glyphKey]*Outline
}

func newFonts() fonts {
	own, err := font.ParseTTF(bytes.NewReader(dejavusansbold.TTF))
	if err != nil {
		panic(err) // the font is part of the program
	}
	return fonts{own: own, found: map[letter]*font.Face{}, outlines: map[glyphKey]*Outline{}}
}

// SetScript implements shaping.FontmapScript.
func (t *typesetter) SetScript(script language.Script) { t.fonts.script = script }

// ResolveFace implements shaping.Fontmap. It never waits for the system's fonts.
func (t *typesetter) ResolveFace(r rune) *font.Face {
	f := &t.fonts
	// Our font has only part of Arabic, and a word joins up only within one font.
	isArabic := f.script == language.Arabic && unicode.In(r, unicode.L, unicode.M)
	if _, has := f.own.NominalGlyph(r); has && !isArabic || f.system == nil {
		return f.own
	}
	wanted := letter{f.script, r}
	face, asked := f.found[wanted]
	if !asked {
		f.found[wanted] = nil
		t.lookFor(wanted)
	}
	if face == nil {
		return f.own
	}
	return face
}
