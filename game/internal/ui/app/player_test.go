package app

import (
	"image"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/screens/play"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/netplay"
)

// The test's window is tiny, which makes the scenery quick to paint.
const shrink = 8

// player sits at a game that has no window, and works it with one tool alone.
type player struct {
	*app
	t         *testing.T
	tool      controls.Tool
	display   *canvas.Screen
	devices   controls.Snapshot
	plugged   ebiten.GamepadID
	clipboard chan string
}

type noDisplay struct{}

func (noDisplay) Draw(*canvas.Batch) {}

type clipboard chan string

func (c clipboard) Read() (string, error) { return <-c, nil }

func (c clipboard) Write(text string) error {
	c <- text
	return nil
}

func baseOptions(t *testing.T) room.Options {
	seed := uint64(1)
	return room.Options{Seed: &seed, Folders: store.FoldersIn(t.TempDir()), InputDelay: netplay.AutoDelay, Network: connect.Options{Listen: "127.0.0.1:0"}}
}

func sitDown(t *testing.T, tool controls.Tool, base room.Options) *player {
	p := &player{app: newApp(base, new(sound.Player)), t: t, tool: tool, display: canvas.NewScreen(noDisplay{}), clipboard: make(chan string, 1)}
	t.Cleanup(p.close)
	p.UI.Clipboard = clipboard(p.clipboard)
	p.devices.Focused = true
	if tool == controls.Gamepad {
		p.plugIn()
	}
	p.frame()
	return p
}

// plugIn returns the new pad's place among the devices.
func (p *player) plugIn() int {
	p.plugged++
	p.devices.Pads = append(p.devices.Pads, controls.PadState{ID: p.plugged, Name: "Test pad", Standard: true, Buttons: make([]float64, 17)})
	p.frame()
	return len(p.devices.Pads) - 1
}

func (p *player) frame() {
	const elapsed = 50 * time.Millisecond
	p.update(&p.devices, elapsed)
	p.UI.Frame(p.app, p.display.Begin(image.Pt(canvas.Width/shrink, canvas.Height/shrink)), elapsed)
	p.display.End()
}

func (p *player) key(key ebiten.Key) {
	p.devices.Held, p.devices.Struck = []ebiten.Key{key}, []ebiten.Key{key}
	p.frame()
	p.devices.Held, p.devices.Struck = nil, nil
	p.frame()
}

func (p *player) click(at canvas.Point) {
	p.devices.Mouse = controls.Mouse{X: at.X / shrink, Y: at.Y / shrink, Clicked: true}
	p.frame()
	p.devices.Mouse.Clicked = false
	p.frame()
}

// control is one meaning, on the keyboard and on a pad.
type control struct {
	key    ebiten.Key
	button ebiten.StandardGamepadButton
}

var (
	up     = control{ebiten.KeyArrowUp, ebiten.StandardGamepadButtonLeftTop}
	down   = control{ebiten.KeyArrowDown, ebiten.StandardGamepadButtonLeftBottom}
	left   = control{ebiten.KeyArrowLeft, ebiten.StandardGamepadButtonLeftLeft}
	right  = control{ebiten.KeyArrowRight, ebiten.StandardGamepadButtonLeftRight}
	punch  = control{ebiten.KeyJ, ebiten.StandardGamepadButtonRightLeft}
	accept = control{ebiten.KeyEnter, ebiten.StandardGamepadButtonRightBottom}
	cancel = control{ebiten.KeyEscape, ebiten.StandardGamepadButtonRightRight}
	start  = control{ebiten.KeyEscape, ebiten.StandardGamepadButtonCenterRight}
)

// hold puts a control down, until the next press.
func (p *player) hold(c control) {
	if p.tool == controls.Gamepad {
		p.devices.Pads[0].Buttons[c.button] = 1
	} else {
		p.devices.Held = []ebiten.Key{c.key}
	}
	p.frame()
}

func (p *player) press(c control) {
	if p.tool != controls.Gamepad {
		p.key(c.key)
		return
	}
	p.pressOn(0, c)
}

func (p *player) pressOn(pad int, c control) {
	p.devices.Pads[pad].Buttons[c.button] = 1
	p.frame()
	clear(p.devices.Pads[pad].Buttons)
	p.frame()
}

func (p *player) back() {
	if p.tool == controls.Pointer {
		p.click(canvas.Pt(40, 690))
	} else {
		p.press(cancel)
	}
}

func (p *player) openMenu() {
	if p.tool == controls.Pointer {
		p.click(play.MenuButton.Center())
	} else {
		p.press(start)
	}
	p.expect("Menu")
}

func (p *player) find(matches func(widget.Target) bool) (widget.Target, bool) {
	targets := p.UI.Targets()
	if i := slices.IndexFunc(targets, matches); i >= 0 {
		return targets[i], true
	}
	return widget.Target{}, false
}

func (p *player) offers(label string) bool {
	_, ok := p.find(func(t widget.Target) bool { return t.Label == label })
	return ok
}

// choose reaches each widget in turn with the player's tool, and chooses it.
func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.until("a widget called "+label, func() bool { return p.offers(label) })
		goal, _ := p.find(func(t widget.Target) bool { return t.Label == label })
		if p.tool == controls.Pointer {
			p.click(canvas.Pt(goal.Place.Right()-24, goal.Place.Center().Y))
			continue
		}
		p.walkTo(goal)
		p.press(accept)
	}
}

// walkTo moves the focus as a person would: to the goal's row, and then along it.
// Where that leads round in a circle, the goal is in another column.
func (p *player) walkTo(goal widget.Target) {
	p.t.Helper()
	visits := map[string]int{}
	for range 40 {
		here, _ := p.find(func(t widget.Target) bool { return t.Focused })
		visits[here.Label]++
		switch circling := visits[here.Label] == 2; {
		case here.Label == goal.Label:
			return
		case !circling && goal.Place.Y >= here.Place.Bottom():
			p.press(down)
		case !circling && goal.Place.Bottom() <= here.Place.Y:
			p.press(up)
		case goal.Place.X > here.Place.X:
			p.press(right)
		default:
			p.press(left)
		}
	}
	p.t.Fatalf("the focus never reaches %q on %q", goal.Label, p.Title())
}

// typeIn enters text on the on-screen keyboard.
func (p *player) typeIn(text string) {
	p.t.Helper()
	for _, letter := range text {
		p.choose(string(letter))
	}
}

func (p *player) until(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); p.frame() {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s, on %q", what, p.Title())
		}
		time.Sleep(16 * time.Millisecond)
	}
}

func (p *player) expect(title string) {
	p.t.Helper()
	p.until("the screen "+title, func() bool { return p.Title() == title })
	p.frame()
}

// settle waits until a menu that has interrupted play takes buttons.
func (p *player) settle() {
	for p.frame(); p.UI.Settling(); {
		p.frame()
	}
}

func (p *player) picture() *match.Picture {
	own, _ := p.roomPage.display.Pictures()
	return own
}

func (p *player) problem() string { return p.Top().Screen.(*shell.ProblemPage).Text }

func withEachTool(t *testing.T, test func(*player)) {
	for tool, name := range []string{controls.Keyboard: "keyboard", controls.Pointer: "mouse", controls.Gamepad: "pad"} {
		if testing.Short() && controls.Tool(tool) != controls.Keyboard {
			continue // the tools differ in nothing that the race detector looks at
		}
		t.Run(name, func(t *testing.T) { inBubble(t, controls.Tool(tool), test) })
	}
}

// inBubble runs an offline test under synctest's fake clock.
func inBubble(t *testing.T, tool controls.Tool, test func(*player)) {
	synctest.Test(t, func(t *testing.T) { test(sitDown(t, tool, baseOptions(t))) })
}

func (p *player) savedSettings() store.Settings {
	p.t.Helper()
	saved, err := store.LoadSettings(p.Folders)
	if err != nil {
		p.t.Fatal(err)
	}
	return saved
}

func (p *player) write(path, content string) string {
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		p.t.Fatal(err)
	}
	return path
}
