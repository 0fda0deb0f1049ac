package sim

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
)

func TestTheArenasPropsRestWhereTheyArePut(t *testing.T) {
	for _, name := range append(levels.AllNames(), "tutorial") {
		if name == "crusher" { // its boulders start on an open hatch, and drop onto a shut one
			continue
		}
		s := newScene(t, Coop, onArena(name))
		for range 120 {
			s.wait(1)
			for i, prop := range s.props() {
				if prop.Pos != s.homes[i].life.Pos {
					t.Fatalf("%s: the %v from %v has moved at tick %d", name, prop.Kind, s.homes[i].pos, s.now.Tick)
				}
			}
		}
	}
}

func TestAClassicCrateSlidesOffUnlessItIsBalanced(t *testing.T) {
	for _, c := range []struct {
		name     string
		kind     Kind
		supports []int32
		stays    bool
	}{
		{"over its support", Crate, []int32{586}, true},
		{"overhanging", Crate, []int32{580}, false},
		{"bridging", Crate, []int32{580, 620}, true},
		{"on a head", Hopper, []int32{600}, false},
	} {
		s := newScene(t, Coop, classic)
		crate := s.add(Crate, 600)
		s.body(crate).Pos.Y -= physics.CellSize
		stood := s.body(crate).Pos
		for _, x := range c.supports {
			s.add(c.kind, x)
		}
		s.wait(60)
		want(t, "the crate "+c.name+" stays up", s.body(crate).Pos.Y == stood.Y, c.stays)
	}
}

func TestPropsAreRestackedForANewWaveUnlessAPandaIsInTheWay(t *testing.T) {
	for runTicks, restacked := range map[int]bool{0: true, 12: false} {
		s := newScene(t, Coop, func(setup *Setup) { setup.Arena.Crates = []levels.Point{{X: 360, Y: floorY}} })
		s.tap(Punch, 30)
		s.hold(Right, runTicks)
		s.wait(100)
		s.now.Wave = Wave{Number: 1, BreatherTicks: 1}
		s.wait(1)
		want(t, "restacked", s.props()[0].Pos == s.homes[0].life.Pos, restacked)
		s.hold(Left, 30)
		want(t, "restacked once it has left", s.props()[0].Pos, s.homes[0].life.Pos)
	}
}

func (s *scene) nearLift(prop *Body) bool {
	return slices.ContainsFunc(s.now.Bodies, func(b Body) bool { return b.Kind == Lift && b.Pos.Sub(prop.Pos).Within(96*px) })
}

// One that never rested would jitter, hurt a rival who touched it, and hold up every restacking.
func TestScatteredPropsComeToRest(t *testing.T) {
	for _, name := range levels.AllNames() {
		for seed := range uint64(8) {
			s := newScene(t, Coop, onArena(name), func(setup *Setup) { setup.Rules.HorizonTicks = TickRate })
			random := Random(seed)
			for i := 0; i < 12 && len(s.homes) > 0; i++ {
				s.fling(s.props()[random.Below(int32(len(s.homes)))].Ref, 0, random.Between(-13, 13))
				s.wait(20)
			}
			s.wait(20 * TickRate)
			rested := slices.Clone(s.props())
			s.wait(21)
			for i, prop := range s.props() {
				moved := prop.Angle != rested[i].Angle || !prop.Pos.Sub(rested[i].Pos).Within(px/4)
				if prop.Flying() || moved && !s.nearLift(&prop) {
					t.Errorf("%s, seed %d: a %v still moves: %+v", name, seed, prop.Kind, prop.Life)
				}
				for i, cell := range s.arena.Cells {
					centre := fixed.V(int32(i)%s.arena.Width*32+16, int32(i)/s.arena.Width*32+16)
					if cell == levels.Solid && s.covers(centre, fixed.V(15, 15), &prop) {
						t.Errorf("%s, seed %d: a %v rests in a wall: %+v", name, seed, prop.Kind, prop.Motion)
					}
				}
			}
		}
	}
}
