package typeset

import (
	"io"
	"log"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// systemFonts looks for letters in the background: the first look scans every
// font, and one with Chinese takes a while to read.
type systemFonts struct {
	mutex sync.Mutex // of the map
	index func() *fontscan.FontMap

	pending int        // letters; this and done belong to the typesetter's mutex
	done    *sync.Cond // when none is pending
}

// UseSystemFonts lets the system's fonts supply the letters that the game's own
// lacks. They are scanned when the first such letter comes, and the index is kept
// in a folder. Until a letter is found it is blank; if it isn't, a box.
func UseSystemFonts(cacheFolder string) {
	shared().use(func() *fontscan.FontMap {
		index := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = index.UseSystemFonts(cacheFolder) // with none, there are boxes
		return index
	})
}

func (t *typesetter) use(scan func() *fontscan.FontMap) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.fonts.system == nil {
		t.fonts.system = &systemFonts{index: sync.OnceValue(scan), done: sync.NewCond(&t.mutex)}
		t.forget()
	}
}

// Await returns once each text can be set as it will stay.
func Await(texts ...string) { shared().await(texts...) }

func (t *typesetter) await(texts ...string) {
	for _, text := range texts {
		t.set(text, 0)
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for t.fonts.isLooking() {
		t.fonts.system.done.Wait()
	}
}

func (f *fonts) isLooking() bool { return f.system != nil && f.system.pending > 0 }

func (t *typesetter) lookFor(wanted letter) {
	system := t.fonts.system
	system.pending++
	go func() {
		face := system.find(wanted)
		t.mutex.Lock()
		defer t.mutex.Unlock()
		if canDraw(face, wanted.code) {
			t.fonts.found[wanted] = face
		}
		if system.pending--; system.pending == 0 {
			t.forget()
			system.done.Broadcast()
		}
	}()
}

func (s *systemFonts) find(wanted letter) *font.Face {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	index := s.index()
	index.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.WeightBold}})
	index.SetScript(wanted.script)
	return index.ResolveFace(wanted.code)
}

// canDraw is false for the map's last resort, and for emoji that are only bitmaps.
func canDraw(face *font.Face, code rune) bool {
	if face == nil {
		return false
	}
	id, has := face.NominalGlyph(code)
	_, isOutline := face.GlyphDataOutline(id)
	return has && isOutline
}

// forget drops what was set with fewer fonts.
func (t *typesetter) forget() { t.lines, t.paragraphs = cache[*Line]{}, cache[[]string]{} }
