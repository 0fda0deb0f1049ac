// Package window is the canvas backend that draws with Ebitengine.
package window

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/show/canvas"
)

// Screen draws a canvas on the image that Ebitengine gives a game's Draw.
//
// It must not draw on the final screen instead, though that would save a copy.
// Metal clears that screen at each render pass, and every new glyph starts one.
type Screen struct {
	screen  *canvas.Screen
	backend *backend
}

// New returns a screen. Make one, and keep it.
func New() *Screen {
	b := &backend{copies: map[*canvas.Texture]*gpuCopy{}}
	return &Screen{screen: canvas.NewScreen(b), backend: b}
}

// Layout returns the window's size in the display's own pixels. A game that
// returns this from its LayoutF is sharp at any display scale.
func Layout(outsideWidth, outsideHeight float64) (width, height float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	if browser.InPage { // where painting the scenery for more pixels than these takes seconds
		const mostPixels = 2560 * 1440
		scale = min(scale, math.Sqrt(mostPixels/max(outsideWidth*outsideHeight, 1)))
	}
	return inPixels(outsideWidth, scale), inPixels(outsideHeight, scale)
}

// inPixels rounds as the system does. At a scale like 125%, a fraction left over
// would make Ebitengine stretch, and so blur, the whole picture.
func inPixels(size, scale float64) float64 { return max(math.Round(size*scale), 1) }

// Draw draws one frame.
func (s *Screen) Draw(target *ebiten.Image, frame func(canvas.Canvas)) {
	s.backend.target = target
	frame(s.screen.Begin(target.Bounds().Size()))
	s.screen.End()
	s.backend.forgetUnused()
}

// DrawCalls returns the number of draw calls in the latest frame.
func (s *Screen) DrawCalls() int { return s.screen.DrawCalls() }
