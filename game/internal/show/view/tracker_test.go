package view

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

func TestWhereBodiesAreDrawn(t *testing.T) {
	const quarter = fixed.One / 4
	for why, test := range map[string]struct {
		figure   sim.Figure
		x, turns float64
	}{
		"between ticks": {sim.Figure{Prev: fixed.V(100, 0), Pos: fixed.V(104, 0), Angle: 2 * quarter, Spin: quarter}, 102, 0.375},
		"put elsewhere": {sim.Figure{Prev: fixed.V(100, 0), Pos: fixed.V(900, 0)}, 900, 0},
		"at half speed": {sim.Figure{Angle: 2 * quarter, Spin: quarter, PrevAge: 3 * fixed.One, Age: 7 * fixed.One / 2}, 0, 0.3125},
		"catching up":   {sim.Figure{Angle: 2 * quarter, Spin: quarter, PrevAge: 3 * fixed.One, Age: 2 * fixed.One}, 0, 0.25},
	} {
		placer := NewPlacer(nil)
		placer.Follow(&Scene{Frame: &sim.Frame{Figures: []sim.Figure{test.figure}}, Blend: 0.5}, 1.0/60)
		if center, turns := placer.Place(&test.figure); center.X != test.x || turns != test.turns {
			t.Errorf("%s: drawn at %v, turned %v; want %v and %v", why, center.X, turns, test.x, test.turns)
		}
	}
}

func TestTwoBodiesOfOneSlotAreDrawnApart(t *testing.T) {
	popping, newborn := sim.Figure{Ref: sim.Ref{Slot: 3, Generation: 1}, Pos: fixed.V(50, 0)}, sim.Figure{Ref: sim.Ref{Slot: 3, Generation: 9}, Pos: fixed.V(70, 0)}
	var bodies tracker
	bodies.follow(&Scene{Frame: &sim.Frame{Figures: []sim.Figure{popping, newborn}}, Blend: 1}, 0)
	if old, young := bodies.of(popping.Ref).shown.X, bodies.of(newborn.Ref).shown.X; old != 50 || young != 70 {
		t.Errorf("they are drawn at %v and %v", old, young)
	}
	if bodies.follow(&Scene{Frame: &sim.Frame{Figures: []sim.Figure{newborn}}}, 0); len(bodies.byRef) != 1 {
		t.Errorf("%d bodies are remembered", len(bodies.byRef))
	}
}
