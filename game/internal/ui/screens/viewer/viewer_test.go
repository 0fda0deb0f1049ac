package viewer

import (
	"errors"
	"image"
	"slices"
	"strings"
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

// blind is a backend that draws nothing.
type blind struct{}

func (blind) Draw(*canvas.Batch) {}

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
	d := &desk{t: t, ui: widget.New(controls.New(&input)), screen: canvas.NewScreen(blind{})}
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

func TestKeys(t *testing.T) {
	d := newDesk(t, botMatch(t, 1200))
	d.want(0, false)
	d.typeText(",....,")
	d.want(3, false)
	d.press(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowLeft)
	d.want(303, false)
	d.press(ebiten.KeySpace)
	d.want(306, true)
	d.typeText("++++") // 2, 4, 8 and still 8 times
	d.want(306+6+12+24+24, true)
	d.typeText("R")
	d.want(348, true)
	d.typeText("r------")
	d.want(348, false)
	d.typeText("fxxx")
	d.want(351, true)

	d.press(ebiten.KeyEnd)
	d.frame()
	d.want(1200, false)
	if caption, _ := d.caption(d.ui); caption != "The end." {
		t.Errorf("the caption is %q", caption)
	}
	d.press(ebiten.KeySpace)
	d.want(0, true)
	d.typeText("xrx")
	d.want(0, false)

	d.devices.Typed = []rune{'и'}
	if d.press(ebiten.KeyB); !d.showButtons {
		t.Error("B does nothing in a Russian layout")
	}
	d.typeText("h.")
	d.want(0, false)
	if d.press(ebiten.KeyEscape); d.dialog != nil || d.exits != 0 {
		t.Error("Escape doesn't close just the help")
	}
	if d.press(ebiten.KeyEscape); d.exits != 1 {
		t.Error("Escape doesn't leave")
	}
}

func TestMouse(t *testing.T) {
	d := newDesk(t, botMatch(t, 1200))
	strip := timelinePlace(d.canvas)
	along := func(share float64) canvas.Point { return canvas.Pt(strip.X+share*strip.W, strip.Center().Y) }
	nearly := func(share float64) {
		t.Helper()
		if got := float64(d.projector.frame.Tick); got > 1200*share || got < 1200*share-shrink {
			t.Fatalf("at tick %v, want %v of the way", got, share)
		}
	}
	d.point(along(0.5), false)
	if d.point(along(0.25), false); len(d.timeline.frame.Figures) == 0 || d.timeline.frame.Tick < 290 {
		t.Errorf("the preview shows %+v", d.timeline.frame)
	}
	d.want(0, false)
	d.point(along(0.75), true)
	nearly(0.75)
	d.point(along(2).Sub(canvas.Pt(0, 300)), true)
	nearly(1)
	d.point(along(0.1), false)
	d.point(along(0.9), false)
	nearly(0.1)

	if d.point(canvas.Pt(640, 300), true); !d.playhead.playing {
		t.Error("a click on the picture doesn't play")
	}
	for range 130 {
		d.point(canvas.Pt(640, 300), false)
	}
	if d.bar.opacity != 0 {
		t.Error("the bar stays over the match")
	}
	leave := canvas.Pt(50, barPlace(d.canvas).Bottom()-20)
	if d.point(leave, true); d.exits != 1 {
		t.Error("the Leave button doesn't leave")
	}
}

func TestTheBarNeverHidesTheFloor(t *testing.T) {
	for arena, want := range map[string]bool{levels.Default: false, "horde": true} {
		d := newDesk(t, replaytest.Record(t, replaytest.Setup(t, arena, sim.Coop, 1), 0, replaytest.Mashers))
		if d.bar.docked != want {
			t.Errorf("%s: docked is %v", arena, d.bar.docked)
		}
	}
}

func TestPadAndMarks(t *testing.T) {
	d := newDesk(t, botMatch(t, 1800))
	d.pressPad(ebiten.StandardGamepadButtonFrontTopRight)
	d.pressPad(ebiten.StandardGamepadButtonLeftRight)
	d.want(301, false)
	var stops []rewind.Tick
	for d.playhead.tick() < 1800 {
		stops = append(stops, d.playhead.tick())
		d.pressPad(ebiten.StandardGamepadButtonFrontBottomRight)
	}
	if len(stops) < 3 {
		t.Fatalf("the marks are at %v", stops)
	}
	for _, stop := range slices.Backward(stops[1:]) {
		d.pressPad(ebiten.StandardGamepadButtonFrontBottomLeft)
		d.want(stop, false)
	}
}

func TestPlayingForwardsGivesEachEventOnce(t *testing.T) {
	r := botMatch(t, 1200)
	var want, got []sim.Event
	world := replaytest.NewWorld(t, r.Setup.World)
	for _, inputs := range r.Inputs {
		world.Step(inputs)
		want = append(want, world.Events()...)
	}
	d := newDesk(t, r)
	d.press(ebiten.KeyEnd, ebiten.KeyHome)
	for tick := rewind.Tick(24); tick <= 1200; tick += 24 {
		for !d.projector.isAt(tick) {
			d.projector.show(tick)
			got = append(got, d.projector.events...)
		}
	}
	if !slices.Equal(got, want) || len(want) < 50 {
		t.Errorf("got %d events, want %d", len(got), len(want))
	}
	if d.projector.show(1190); len(d.projector.events) > 0 {
		t.Error("playing backwards has events")
	}
}

func TestTroubleIsShownAndEndsTheReplay(t *testing.T) {
	for want, test := range map[string]struct {
		spoil func(*replay.Replay)
		last  rewind.Tick
	}{
		"at tick 360": {func(r *replay.Replay) { r.Checksums[5]++ }, 300},
		"at byte 777": {func(r *replay.Replay) {
			r.Footer, r.Damage = nil, &replay.Damage{Offset: 777, Tick: 600, Cause: errors.New("bad")}
		}, 600},
		"at byte 99": {func(r *replay.Replay) {
			r.Inputs, r.Footer, r.Damage = nil, nil, &replay.Damage{Offset: 99, Cause: errors.New("bad")}
		}, 0},
	} {
		r := botMatch(t, 600)
		test.spoil(r)
		d := newDesk(t, r)
		d.press(ebiten.KeyEnd)
		d.want(test.last, false)
		if caption, _ := d.caption(d.ui); !strings.Contains(caption, want) {
			t.Errorf("the caption is %q, want %q", caption, want)
		}
	}
}

func TestAFinishedMatchCantBeTakenOver(t *testing.T) {
	matchSetup := replaytest.Setup(t, levels.Default, sim.Versus, 1)
	matchSetup.World.Rules.PandaHealth, matchSetup.World.Rules.RoundsToWin = 1, 1
	d := newDesk(t, replaytest.Record(t, matchSetup, 3000, replaytest.Bots))
	d.press(ebiten.KeyEnd)
	d.typeText("tx")
	if d.press(ebiten.KeyEnter); !d.projector.frame.Over || d.resume != nil || d.dialog != nil {
		t.Errorf("over %v, resumed %v", d.projector.frame.Over, d.resume != nil)
	}
}

func TestTakingOverInMidRewindSavesACompleteReplay(t *testing.T) {
	old := replaytest.Record(t, replaytest.Setup(t, levels.Default, sim.Versus, 1), 1800, replaytest.Bots)
	tick := rewind.Tick(400 + slices.IndexFunc(old.Inputs[400:], func(in sim.Inputs) bool { return in[0]&sim.Rewind != 0 }) + 5)
	d := newDesk(t, old)
	d.playhead.jump(tick)
	d.typeText("tx")
	d.press(ebiten.KeyArrowRight, ebiten.KeyEnter)
	if d.resume == nil || d.resume.Seat != 1 || len(d.resume.Inputs) != int(tick) || !d.projector.frame.Players[0].Rewinding {
		t.Fatalf("at tick %d, resumed %+v", tick, d.resume)
	}

	folders := store.FoldersIn(t.TempDir())
	r := room.Play(room.Options{Resume: d.resume, Bot: true, Headless: true, Folders: folders})
	<-r.Done()
	if state := r.State(); state.Err != nil || state.Result == nil {
		t.Fatalf("the room ended with %v", state.Err)
	}
	result := r.State().Result
	saved, err := replay.Read(result.ReplayPath)
	if err != nil {
		t.Fatal(err)
	}
	end, err := replay.Verify(saved)
	if err != nil || saved.Damage != nil || end.Checksum != result.Checksum || end.End != replay.Finished {
		t.Fatalf("the new replay ends with %+v, %v, %v", end, err, saved.Damage)
	}
	seconds := tick / replay.CheckpointTicks
	if !slices.Equal(saved.Checksums[:seconds], old.Checksums[:seconds]) || !slices.Equal(saved.Inputs[:tick], old.Inputs[:tick]) {
		t.Error("the new replay doesn't start as the old one")
	}
	if end.Rewinds <= d.projector.frame.Players[0].Rewinds+d.projector.frame.Players[1].Rewinds || end.Kills <= d.projector.frame.Kills {
		t.Errorf("nobody played on: %+v", end)
	}
}
