package viewer

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
	"backpaw/rewind"
)

// noDisplay is a backend that draws nothing.
type noDisplay struct{}

func (noDisplay) Draw(*canvas.Batch) {}

// The screen is an eighth of the stage's size, so that its scenery is quick to paint.
const shrink = 8

// desk is a viewer with a keyboard, a mouse and a pad that a test works.
type desk struct {
	*Viewer
	t       *testing.T
	ui      *widget.UI
	screen  *canvas.Screen
	canvas  canvas.Canvas
	devices controls.Snapshot
	exits   int
	resume  *room.Resume
}

func botMatch(t *testing.T, ticks rewind.Tick) *replay.Replay {
	t.Helper()
	return replaytest.Record(t, replaytest.Setup(t, levels.Default, sim.Practice, 1), ticks, replaytest.Bots)
}

// newDesk returns a viewer that is fully indexed, and paused at tick 0.
func newDesk(t *testing.T, r *replay.Replay) *desk {
	t.Helper()
	input := store.DefaultInput()
	d := &desk{t: t, ui: widget.New(controls.New(&input)), screen: canvas.NewScreen(noDisplay{})}
	d.devices = controls.Snapshot{Focused: true, Pads: []controls.PadState{{Standard: true, Buttons: make([]float64, 17), Axes: make([]float64, 4)}}}
	var err error
	d.Viewer, err = New(r, Options{
		Sound: new(sound.Player), ClipFolder: t.TempDir(),
		Exit: func() { d.exits++ },
		TakeOver: func(matchSetup setup.Match, inputs []sim.Inputs, seat sim.Seat) {
			d.resume = &room.Resume{Setup: matchSetup, Inputs: inputs, Seat: seat}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	for !d.index.Progress().Done {
		time.Sleep(time.Millisecond)
	}
	d.press(ebiten.KeySpace)
	return d
}

// frame shows a twentieth of a second, which is three ticks, and then waits for the picture.
func (d *desk) frame() {
	for elapsed := 50 * time.Millisecond; elapsed > 0 || !d.projector.isAt(d.playhead.tick()); elapsed = 0 {
		d.ui.Controls.Update(&d.devices, elapsed)
		d.canvas = d.screen.Begin(image.Pt(canvas.Width/shrink, canvas.Height/shrink))
		d.ui.Frame(d.Viewer, d.canvas, elapsed)
		d.screen.End()
		d.devices.Struck, d.devices.Held, d.devices.Typed, d.devices.Mouse.Clicked = nil, nil, nil, false
	}
}

func (d *desk) press(keys ...ebiten.Key) {
	for _, key := range keys {
		d.devices.Struck, d.devices.Held = []ebiten.Key{key}, []ebiten.Key{key}
		d.frame()
	}
}

func (d *desk) typeText(text string) {
	for _, letter := range text {
		d.devices.Typed = []rune{letter}
		d.frame()
	}
}

func (d *desk) pressPad(button ebiten.StandardGamepadButton) {
	d.devices.Pads[0].Buttons[button] = 1
	d.frame()
	d.devices.Pads[0].Buttons[button] = 0
	d.frame()
}

func (d *desk) point(at canvas.Point, down bool) {
	d.devices.Mouse = controls.Mouse{X: at.X / shrink, Y: at.Y / shrink, Down: down, Clicked: down && !d.devices.Mouse.Down}
	d.frame()
}

func (d *desk) want(tick rewind.Tick, playing bool) {
	d.t.Helper()
	if got := d.projector.frame.Tick; got != tick || d.playhead.playing != playing {
		d.t.Fatalf("at tick %d, playing %v; want %d, %v", got, d.playhead.playing, tick, playing)
	}
}
