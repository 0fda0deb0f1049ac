package sound

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"testing"

	"backpaw/game/internal/rules/sim"
)

const tickFrames = sampleRate / sim.TickRate

var testBank = sync.OnceValue(newBank)

// newTestPlayer returns a player whose mixer the test reads in the device's place.
func newTestPlayer(t testing.TB) *Player {
	p := new(Player)
	p.SetVolumes(1, 1)
	p.mixer.load(testBank())
	listen(t, p, sampleRate/10) // while the volume comes up
	return p
}

// recording is frames of left and right, from -1 to 1.
type recording [][channels]float64

func listen(t testing.TB, p *Player, frames int) recording {
	t.Helper()
	raw := make([]byte, frames*frameBytes)
	if _, err := io.ReadFull(&p.mixer, raw); err != nil {
		t.Fatal(err)
	}
	r := make(recording, frames)
	for i := range frames * channels {
		r[i/channels][i%channels] = float64(int16(binary.LittleEndian.Uint16(raw[2*i:]))) / math.MaxInt16
	}
	return r
}

// follow shows the player a frame for some ticks, each a step on from the last.
func follow(t testing.TB, p *Player, frame *sim.Frame, ticks int, step func(*sim.Frame)) recording {
	var r recording
	for range ticks {
		step(frame)
		p.Follow(frame)
		r = append(r, listen(t, p, tickFrames)...)
	}
	return r
}

func forwards(f *sim.Frame) { f.Tick++ }

func (r recording) peak() (peak float64) {
	for _, frame := range r {
		peak = max(peak, math.Abs(frame[0]), math.Abs(frame[1]))
	}
	return peak
}

func (r recording) loudness(channel int) float64 {
	var energy float64
	for _, frame := range r {
		energy += frame[channel] * frame[channel]
	}
	return math.Sqrt(energy / float64(len(r)))
}

func (r recording) offset() (mean float64) {
	for _, frame := range r {
		mean += frame[0] / float64(len(r))
	}
	return math.Abs(mean)
}

// loudestClick is about the size of the wave's largest jump. It is measured
// through a steep high-pass filter, which notes don't get through.
func (r recording) loudestClick() (click float64) {
	taps := []float64{-0.1, 0.6, -1.5, 2, -1.5, 0.6, -0.1}
	for start := range len(r) - len(taps) {
		var sum float64
		for i, tap := range taps {
			sum += tap * r[start+i][0]
		}
		click = max(click, math.Abs(sum))
	}
	return click
}

// length returns the number of frames until the last that is heard.
func (r recording) length() int {
	for len(r) > 0 && r[len(r)-1] == [channels]float64{} {
		r = r[:len(r)-1]
	}
	return len(r)
}
