package canvas

import "image"

// Backend puts textured quads on a screen. All its coordinates are in pixels.
type Backend interface {
	Draw(*Batch)
}

// Batch is a run of quads that a Backend can draw in one call.
type Batch struct {
	Style
	Quads   []Quad
	Ripples [MaxRipples]Ripple // in pixels; for the Rippled method only
}

// Style is what the quads of a batch have in common.
type Style struct {
	Texture *Texture
	Method  Method
	Clip    image.Rectangle
}

// Method is how a batch's pixels reach the screen.
type Method uint8

// The methods. The last three match the texture to the screen pixel for pixel, with no tint.
const (
	Smooth  Method = iota // filtered, tinted and blended
	Rough                 // tinted and blended, and filtered only if that costs nothing
	Exact                 // blended
	Opaque                // copied
	Rippled               // bent by the batch's ripples, and copied
)

// Quad is a rectangle of a texture, drawn between four corners.
type Quad struct {
	Corners [4]Point // clockwise from the source's top left
	Source  Rect
	Tint    Color
}

// Sources returns the point of the texture that belongs at each corner.
func (q *Quad) Sources() [4]Point { return q.Source.corners() }

// Texture is an image that quads are cut from.
type Texture struct {
	Pixels *image.RGBA
	// Changed is the part that was painted since a backend last copied it and reset this.
	Changed image.Rectangle
}

// Screen gathers what is drawn on its canvases into batches for a backend.
// It is for one goroutine at a time.
type Screen struct {
	backend Backend
	atlas   atlas
	batch   Batch
	frames  int
	calls   int
}

// NewScreen returns a screen that draws with a backend.
func NewScreen(backend Backend) *Screen {
	return &Screen{backend: backend, atlas: newAtlas(minAtlasSide, 0)}
}

// Begin starts a frame of a size in pixels, and returns the canvas for all of it.
func (s *Screen) Begin(size image.Point) Canvas {
	s.frames++
	s.calls = 0
	whole := Canvas{screen: s, scale: 1, opacity: 1, clip: image.Rectangle{Max: size}}
	return whole.Viewport(rectOf(whole.clip))
}

// End finishes the frame.
func (s *Screen) End() { s.flush() }

// DrawCalls returns the number of batches in the latest frame.
func (s *Screen) DrawCalls() int { return s.calls }

func (s *Screen) add(style Style, quad Quad) {
	if style != s.batch.Style {
		s.flush()
		s.batch.Style = style
	}
	s.batch.Quads = append(s.batch.Quads, quad)
}

func (s *Screen) flush() {
	if len(s.batch.Quads) > 0 {
		s.backend.Draw(&s.batch)
		s.batch.Quads = s.batch.Quads[:0]
		s.calls++
	}
}
