// Framerate measures the window: it shows bot fights as fast as it can at
// 1280 by 720, and prints the draw calls, allocations and time of a frame.
// The fights are played beforehand, so the figures are for drawing alone.
//
//	go run ./game/internal/show/view/framerate [-frames N] [-players N] [ARENA...]
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/canvas/window"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/show/view/internal/fight"
	"backpaw/levels"
)

const warmUpFrames = 60 // in which the scenery and the atlas are painted

// trial is one fight, drawn with one choice of effects.
type trial struct {
	name    string
	view    *view.View
	scenes  []view.Scene
	options view.Options
}

// meter is the Ebitengine game that runs the trials in turn.
type meter struct {
	*window.Screen
	trials    []trial
	frame     int
	last      time.Time
	times     []time.Duration
	drawCalls int // the most in a frame
	mallocs   uint64
}

func main() {
	log.SetFlags(0)
	frames := flag.Int("frames", 600, "frames to measure in each trial")
	players := flag.Int("players", 2, "pandas in each fight")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{levels.Default, "horde"}
	}
	m := &meter{Screen: window.New()}
	for _, name := range names {
		arena, scenes, err := fight.Busiest(name, int32(*players), warmUpFrames+max(*frames, 1))
		if err != nil {
			log.Fatal(err)
		}
		m.trials = append(m.trials,
			trial{name + ", low effects", view.New(arena), scenes, view.Options{LowEffects: true}},
			trial{name + ", all effects", view.New(arena), scenes, view.Options{}})
	}
	ebiten.SetWindowSize(canvas.Width, canvas.Height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetScreenClearedEveryFrame(false)
	fmt.Println("trial                 bodies  draw calls  allocations  mean ms  p99 ms  frames/s")
	if err := ebiten.RunGame(m); err != nil {
		log.Fatal(err)
	}
}

func (m *meter) Layout(int, int) (width, height int) { return canvas.Width, canvas.Height }

func (m *meter) Update() error {
	if len(m.trials) == 0 {
		return ebiten.Termination
	}
	return nil
}

func (m *meter) Draw(target *ebiten.Image) {
	if len(m.trials) == 0 {
		return
	}
	t := &m.trials[0]
	scene := t.scenes[m.frame]
	scene.Options = t.options
	arenaView := t.view
	m.Screen.Draw(target, func(c canvas.Canvas) { arenaView.Draw(c, scene) })

	now := time.Now()
	m.times, m.last = append(m.times, now.Sub(m.last)), now
	m.drawCalls = max(m.drawCalls, m.DrawCalls())
	switch m.frame++; m.frame {
	case warmUpFrames:
		m.times, m.drawCalls, m.mallocs = m.times[:0], 0, mallocs()
	case len(t.scenes):
		m.report(t)
		m.trials, m.frame = m.trials[1:], 0
	}
}

func (m *meter) report(t *trial) {
	var total time.Duration
	bodies, frames := 0, len(m.times)
	for i, took := range m.times {
		total += took
		bodies += len(t.scenes[warmUpFrames+i].Frame.Figures)
	}
	slices.Sort(m.times)
	mean, slow := total.Seconds()/float64(frames), m.times[frames*99/100].Seconds()
	fmt.Printf("%-21s %6d %11d %12.1f %8.2f %7.2f %9.0f\n",
		t.name, bodies/frames, m.drawCalls, float64(mallocs()-m.mallocs)/float64(frames), 1000*mean, 1000*slow, 1/mean)
}

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}
