package widget

import (
	"errors"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
)

// player works one screen through the real controls.
type player struct {
	ui      *UI
	screen  Screen
	display *canvas.Screen
	devices controls.Snapshot
}

type noDisplay struct{}

func (noDisplay) Draw(*canvas.Batch) {}

func newPlayer(screen Screen) *player {
	input := store.DefaultInput()
	p := &player{ui: New(controls.New(&input)), screen: screen, display: canvas.NewScreen(noDisplay{})}
	p.devices.Focused = true
	p.devices.Pads = []controls.PadState{{Standard: true, Buttons: make([]float64, 17)}}
	p.frame()
	return p
}

func (p *player) frame() {
	const elapsed = time.Second / 60
	p.ui.Controls.Update(&p.devices, elapsed)
	p.ui.Frame(p.screen, p.display.Begin(image.Pt(canvas.Width, canvas.Height)), elapsed)
	p.display.End()
	p.devices.Held, p.devices.Struck, p.devices.Typed = nil, nil, nil
	p.devices.Mouse.Clicked, p.devices.Mouse.Down = false, false
	clear(p.devices.Pads[0].Buttons)
}

func (p *player) keys(keys ...ebiten.Key) {
	for _, key := range keys {
		p.chord("", key)
	}
}

func (p *player) chord(typed string, keys ...ebiten.Key) {
	p.devices.Held, p.devices.Struck, p.devices.Typed = keys, keys, []rune(typed)
	p.frame()
}

// pad presses the d-pad for each of ^v<>, and the bottom and left face buttons for A and X.
func (p *player) pad(presses string) {
	buttons := map[rune]ebiten.StandardGamepadButton{
		'^': ebiten.StandardGamepadButtonLeftTop, 'v': ebiten.StandardGamepadButtonLeftBottom,
		'<': ebiten.StandardGamepadButtonLeftLeft, '>': ebiten.StandardGamepadButtonLeftRight,
		'A': ebiten.StandardGamepadButtonRightBottom, 'X': ebiten.StandardGamepadButtonRightLeft,
	}
	for _, press := range presses {
		p.devices.Pads[0].Buttons[buttons[press]] = 1
		p.frame()
		p.frame()
	}
}

func (p *player) click(at canvas.Point) {
	p.devices.Mouse = controls.Mouse{X: at.X, Y: at.Y, Down: true, Clicked: true}
	p.frame()
}

// settle waits for background work, and shows the frame that takes its result.
func (p *player) settle() {
	p.ui.later <- <-p.ui.later
	p.frame()
}

type fakeClipboard string

func (c fakeClipboard) Read() (string, error) { return string(c), nil }
func (fakeClipboard) Write(string) error      { return errors.New("no clipboard") }
