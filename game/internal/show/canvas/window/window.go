// Package window is the canvas backend that draws with Ebitengine.
package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
)

// Screen draws a canvas in the window. A game passes its Draw and its DrawFinalScreen on to it.
//
// Ebitengine would draw a game on an offscreen image and then copy that to the
// window. Where OpenGL runs in software the copy costs a third of a frame, so
// a Screen waits, and draws straight on the window.
type Screen struct {
	screen  *canvas.Screen
	backend *backend
	frame   func(canvas.Canvas) // still to be drawn
	speck   *ebiten.Image
}

// New returns a screen. Make one, and keep it.
func New() *Screen {
	b := &backend{copies: map[*canvas.Texture]*gpuCopy{}}
	return &Screen{screen: canvas.NewScreen(b), backend: b, speck: ebiten.NewImage(1, 1)}
}

// Layout returns the window's size in the display's own pixels. A game that
// returns this from its LayoutF is sharp at any display scale.
func Layout(outsideWidth, outsideHeight float64) (width, height float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return max(outsideWidth*scale, 1), max(outsideHeight*scale, 1)
}

// Draw says what the coming DrawFinalScreen is to draw.
func (s *Screen) Draw(offscreen *ebiten.Image, frame func(canvas.Canvas)) {
	s.frame = frame
	offscreen.DrawImage(s.speck, nil) // Ebitengine skips a frame that leaves the offscreen untouched
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (s *Screen) DrawFinalScreen(final ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if s.frame == nil {
		return
	}
	s.backend.target = final
	s.frame(s.screen.Begin(final.Bounds().Size()))
	s.screen.End()
	s.backend.forgetUnused()
	s.frame = nil
}

// DrawCalls returns the number of draw calls in the latest frame.
func (s *Screen) DrawCalls() int { return s.screen.DrawCalls() }
