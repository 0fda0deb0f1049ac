package gif

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"math"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

// record writes a clip of a panda that runs, punches and rewinds.
func record(t *testing.T, out io.Writer, ticks int) (*Writer, error) {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	world, err := sim.NewWorld(sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Coop), Arena: arena})
	if err != nil {
		t.Fatal(err)
	}
	w := NewWriter(out, arena, Options{Width: 320})
	var frame sim.Frame
	for tick := range ticks {
		world.Step(sim.Inputs{[]sim.Buttons{sim.Left, sim.Left | sim.Punch, sim.Rewind}[3*tick/ticks]})
		world.Frame(frame.Tick+1, &frame)
		if err := w.Add(&frame, world.Events()); err != nil {
			return w, err
		}
	}
	return w, w.Close()
}

func TestAClipPlaysBackWhatWasDrawn(t *testing.T) {
	var file bytes.Buffer
	w, err := record(t, &file, 2*sim.TickRate)
	if err != nil {
		t.Fatal(err)
	}
	size := file.Len()
	clip, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	shown, hundredths := image.NewRGBA(image.Rect(0, 0, 320, 180)), 0
	for i, picture := range clip.Image {
		draw.Draw(shown, picture.Rect, picture, picture.Rect.Min, draw.Over)
		hundredths += clip.Delay[i]
	}
	if len(clip.Image) != 60 || hundredths != 200 || clip.LoopCount != 0 {
		t.Errorf("%d pictures last %d hundredths, with loop count %d", len(clip.Image), hundredths, clip.LoopCount)
	}
	miss := 0.0
	for i, want := range w.picture.Image.Pix {
		miss += math.Abs(float64(shown.Pix[i]) - float64(want))
	}
	if mean := miss / float64(len(shown.Pix)); mean > 2.5 {
		t.Errorf("the last picture is off by %.1f in 255", mean)
	}
	if perPicture := size / len(clip.Image); perPicture > 320*180/10 {
		t.Errorf("a picture takes %d bytes", perPicture)
	}
}

type fullDisk struct{}

var errFull = errors.New("no space left")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestFailuresAreReported(t *testing.T) {
	if _, err := record(t, fullDisk{}, 10); !errors.Is(err, errFull) {
		t.Errorf("a full disk gave %v", err)
	}
	if _, err := record(t, io.Discard, 0); err == nil {
		t.Error("an empty clip was accepted")
	}
}
