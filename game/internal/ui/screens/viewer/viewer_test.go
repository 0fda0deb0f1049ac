package viewer

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
	"backpaw/rewind"
)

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
