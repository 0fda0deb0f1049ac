package viewer

import (
	"image/gif"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

func (d *desk) clips() []string {
	paths, _ := filepath.Glob(filepath.Join(d.options.ClipFolder, "*"))
	return paths
}

func (d *desk) awaitDialog(title string) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); d.dialog.Title() != title; d.frame() {
		if time.Sleep(5 * time.Millisecond); time.Now().After(deadline) {
			d.t.Fatalf("the dialog is %q, want %q", d.dialog.Title(), title)
		}
	}
	d.frame()
}

func TestAnyMarksMakeAClip(t *testing.T) {
	type mark struct {
		key  string
		tick rewind.Tick
	}
	d := newDesk(t, botMatch(t, 1800))
	for want, marks := range map[replay.Span][]mark{
		{First: 100, Last: 1500}:  {{"i", 100}, {"o", 1500}},
		{First: 200, Last: 1500}:  {{"o", 1500}, {"i", 200}},
		{First: 100, Last: 700}:   {{"i", 100}},
		{First: 1700, Last: 1800}: {{"o", 500}, {"i", 1700}},
		{First: 0, Last: 300}:     {{"i", 900}, {"o", 300}},
		{First: 1200, Last: 1800}: {{"i", 1800}},
		{First: 0, Last: 600}:     {{"c", 0}},
		{First: 400, Last: 1000}:  {{"c", 1000}},
	} {
		d.selection, d.dialog = selection{}, nil
		for _, m := range marks {
			d.playhead.jump(m.tick)
			d.typeText(m.key)
		}
		if d.selection.Span != want {
			t.Errorf("%v marks %+v, want %+v", marks, d.selection.Span, want)
		}
	}
}

func TestSavingAClipTwiceKeepsBoth(t *testing.T) {
	d := newDesk(t, botMatch(t, 600))
	d.playhead.jump(300)
	d.typeText("i.......o")
	for range 2 {
		d.typeText("cx")
		d.press(ebiten.KeyEnter)
		d.awaitDialog("Clip saved")
		d.press(ebiten.KeyEnter)
	}
	if len(d.clips()) != 2 || d.dialog != nil {
		t.Fatalf("the folder has %v", d.clips())
	}
	file, err := os.Open(d.clips()[0])
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if saved, err := gif.DecodeAll(file); err != nil || len(saved.Image) != 4 || saved.Config.Width != 640 {
		t.Errorf("the clip is not 4 pictures of 640 pixels: %v", err)
	}
}

func TestAPadSavesAClipAndAStoppedOneLeavesNoFile(t *testing.T) {
	for _, stop := range []func(*desk){
		func(d *desk) { d.pressPad(ebiten.StandardGamepadButtonRightRight) },
		func(d *desk) { d.Close() },
	} {
		d := newDesk(t, botMatch(t, 3600))
		flick := func(way float64) {
			for _, d.devices.Pads[0].Axes[3] = range []float64{way, 0} {
				d.frame()
			}
		}
		flick(-1)
		d.playhead.jump(3600)
		if flick(1); d.dialog != nil || d.selection.Span != (replay.Span{Last: 3600}) {
			t.Fatalf("the stick marked %+v", d.selection.Span)
		}
		flick(1)
		d.pressPad(ebiten.StandardGamepadButtonRightBottom)
		d.awaitDialog("Drawing the clip")
		if stop(d); len(d.clips()) > 0 {
			t.Errorf("it left %v", d.clips())
		}
	}
}

func TestAClipThatCantBeSavedSaysSo(t *testing.T) {
	if testing.Short() {
		t.Skip("it records and indexes ten minutes")
	}
	d := newDesk(t, replaytest.Record(t, replaytest.Setup(t, levels.Default, sim.Practice, 1), 10*60*sim.TickRate, replaytest.Mashers))
	d.typeText("i")
	d.playhead.jump(d.playhead.last)
	d.typeText("ocx")
	d.press(ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyEnter)
	if d.dialog == nil || d.dialog.Title() != "Save a clip" || d.clipSize != 2 {
		t.Fatalf("ten large minutes led to %v", d.dialog)
	}
	d.options.ClipFolder = filepath.Join(d.replay.Path, "clips")
	d.press(ebiten.KeyArrowUp, ebiten.KeyArrowLeft, ebiten.KeyArrowDown, ebiten.KeyEnter)
	d.awaitDialog("Can't save the clip")
}
