package view

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// move is one body's step, as a frame reports it.
type move struct {
	tick       rewind.Tick
	prev, x    int32
	blend      float64
	rollbacks  int
	generation uint16
}

func (m move) show(t *tracker) float64 {
	figure := sim.Figure{Ref: sim.Ref{Slot: 3, Generation: m.generation}, Prev: fixed.V(m.prev, 0), Pos: fixed.V(m.x, 0)}
	t.follow(&Scene{Frame: &sim.Frame{Tick: m.tick, Figures: []sim.Figure{figure}}, Blend: m.blend, Rollbacks: m.rollbacks}, 1.0/60)
	return t.of(figure.Ref).shown.X
}

func TestWhereBodiesAreDrawn(t *testing.T) {
	before := move{tick: 10, prev: 96, x: 100, blend: 1}
	for why, test := range map[string]struct {
		next      move
		low, high float64
	}{
		"between ticks":                    {move{tick: 11, prev: 100, x: 104, blend: 0.25}, 101, 101},
		"predicted rightly, and jumping":   {move{tick: 11, prev: 100, x: 120, blend: 1, rollbacks: 1}, 120, 120},
		"predicted rightly, frames missed": {move{tick: 14, prev: 112, x: 116, blend: 1, rollbacks: 1}, 116, 116},
		"mispredicted":                     {move{tick: 11, prev: 160, x: 164, blend: 1, rollbacks: 1}, 105, 125},
		"mispredicted, in the same tick":   {move{tick: 10, prev: 156, x: 160, blend: 1, rollbacks: 1}, 101, 120},
		"mispredicted by far":              {move{tick: 11, prev: 900, x: 904, blend: 1, rollbacks: 1}, 904, 904},
		"moved with no rollback":           {move{tick: 11, prev: 160, x: 164, blend: 1}, 164, 164},
		"put elsewhere":                    {move{tick: 11, prev: 100, x: 900, blend: 0.5}, 900, 900},
		"another body in the slot":         {move{tick: 11, prev: 160, x: 164, blend: 1, rollbacks: 1, generation: 1}, 164, 164},
	} {
		var bodies tracker
		before.show(&bodies)
		if got := test.next.show(&bodies); got < test.low || got > test.high {
			t.Errorf("%s: drawn at %v, want %v to %v", why, got, test.low, test.high)
		}
	}
}

func TestACorrectionEndsWithinAThirdOfASecond(t *testing.T) {
	var bodies tracker
	last := move{prev: 100, x: 100}.show(&bodies)
	for tick := range rewind.Tick(20) {
		shown := move{tick: tick + 1, prev: 160, x: 160, rollbacks: 1}.show(&bodies)
		if shown <= last || shown-last > 15 {
			t.Fatalf("it went from %v to %v", last, shown)
		}
		last = shown
	}
	if last < 159 {
		t.Errorf("it is still at %v, want 160", last)
	}
}
