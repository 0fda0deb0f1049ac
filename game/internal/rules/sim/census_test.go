package sim

import (
	"math/rand/v2"
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
)

func TestTheCensusMissesNothingInABox(t *testing.T) {
	s := newScene(t, Quest, stageOf("puzzle"), func(setup *Setup) { setup.Arena.BodyLimit = 128 })
	random := rand.New(rand.NewPCG(1, 1))
	upTo := func(x, y int32) fixed.Vec {
		return fixed.Vec{X: fixed.Num(random.Int32N(x << 16)), Y: fixed.Num(random.Int32N(y << 16))}
	}
	for i := range 100 {
		s.place([]Kind{Hopper, Big, Crate, Plank, Pillar}[i%5], upTo(1280, floorY)).Angle = upTo(1, 1).X
	}
	s.takeCensus()
	for range 200 {
		s.looks = 0
		centre, half := upTo(1280, floorY), upTo(160, 100)
		found := slices.Collect(s.around(centre, half))
		for i := range s.now.Bodies {
			if b := &s.now.Bodies[i]; b.weighs() && s.covers(centre, half, b) && !slices.Contains(found, b) {
				t.Fatalf("a box of %v at %v misses the %v at %v", half, centre, b.Kind, b.Pos)
			}
		}
	}

	s.looks = maxLooks
	if found := slices.Collect(s.around(s.red().Pos, fixed.V(1000, 1000))); !slices.Equal(found, []*Body{s.red()}) {
		t.Errorf("with no looks left it found %d bodies, want the panda alone", len(found))
	}
}
