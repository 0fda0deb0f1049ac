package sound

import (
	"bytes"
	"io"
	"math"
	"sync"
	"testing"
	"testing/iotest"

	"backpaw/game/internal/rules/sim"
)

func TestEachSliderRulesItsOwnSounds(t *testing.T) {
	peak := func(music, effects float64, play func(*Player)) float64 {
		p := newTestPlayer(t)
		p.SetVolumes(music, effects)
		listen(t, p, sampleRate/10)
		play(p)
		return listen(t, p, sampleRate/2).peak()
	}
	tune, cue := func(p *Player) { p.SetMusic(MenuMusic) }, func(p *Player) { p.Cue(Go) }
	for _, off := range []float64{0, -1, math.NaN()} {
		if peak(off, 1, tune) != 0 || peak(1, off, cue) != 0 || peak(1, off, tune) == 0 {
			t.Errorf("a slider at %v doesn't silence its own sounds alone", off)
		}
	}
	full := peak(0, 1, cue)
	if half, over := peak(0, 0.5, cue), peak(0, 7, cue); math.Abs(half/full-0.25) > 0.01 || over != full {
		t.Errorf("the peaks are %v at 0.5, %v at 1 and %v at 7", half, full, over)
	}
}

func TestTheStreamIsTheSameInAnyPieces(t *testing.T) {
	var streams [2][]byte
	for i, wrap := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.HalfReader} {
		p := newTestPlayer(t)
		p.Cue(Joined)
		p.Close()
		streams[i], _ = io.ReadAll(wrap(&p.mixer))
	}
	if !bytes.Equal(streams[0], streams[1]) {
		t.Error("the streams differ")
	}
	if frames := len(streams[0]) / frameBytes; frames < sampleRate/25 || frames > sampleRate/10 {
		t.Errorf("closing fades for %d frames", frames)
	}
}

func TestAPlayerWithNoDeviceKeepsNothing(t *testing.T) {
	var p Player
	p.SetMusic(MenuMusic)
	p.Play([]sim.Event{{Kind: sim.Hit}}, 1280)
	p.Cue(Move)
	if len(p.mixer.voices) != 0 {
		t.Errorf("%d voices wait", len(p.mixer.voices))
	}
}

// This has a point under the race detector.
func TestOrdersMayComeWhileTheDeviceReads(t *testing.T) {
	p := newTestPlayer(t)
	var reading sync.WaitGroup
	reading.Go(func() {
		if _, err := io.Copy(io.Discard, &p.mixer); err != nil {
			t.Error(err)
		}
	})
	for i := range 50 {
		p.SetMusic(themes()[i%2])
		p.SetVolumes(0.5, 0.5)
		p.Play([]sim.Event{{Kind: sim.Popped}}, 1280)
		p.Follow(&sim.Frame{Wave: int32(i)})
		p.Cue(Move)
	}
	p.Close()
	reading.Wait()
}

// An operation is one second of the busiest music under a fight.
func BenchmarkMix(b *testing.B) {
	p := newTestPlayer(b)
	p.SetMusic("horde")
	frame := &sim.Frame{Wave: 9}
	fight := []sim.Event{{Kind: sim.Hit}, {Kind: sim.Popped}, {Kind: sim.Hopped}}
	follow(b, p, frame, 2*sim.TickRate, forwards)
	buffer := make([]byte, tickFrames*frameBytes)
	b.ReportAllocs()
	for b.Loop() {
		for range sim.TickRate {
			p.Play(fight, 1280)
			if _, err := p.mixer.Read(buffer); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func BenchmarkSynthesiseAll(b *testing.B) {
	for b.Loop() {
		newBank()
	}
}
