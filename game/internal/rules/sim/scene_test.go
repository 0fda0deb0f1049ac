package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/levels"
)

const floorY = 20 * levels.TileSize

// scene is a flat arena with no waves, for setting up one situation.
// Red starts at x 300, facing right, and blue at x 1200.
type scene struct {
	*World
	t      *testing.T
	counts [EventKindCount]int // of events
}

func flatArena() *levels.Arena {
	arena := &levels.Arena{
		Width: 40, Height: 23, Cells: make([]levels.Cell, 40*23), BodyLimit: 32, Swarm: 100,
		Players:  []levels.Point{{X: 300, Y: floorY}, {X: 1200, Y: floorY}},
		Spawners: []levels.Point{{X: 800, Y: floorY}},
	}
	fill(arena, levels.Solid, 0, 20, 39, 22)
	return arena
}

func fill(arena *levels.Arena, cell levels.Cell, left, top, right, bottom int32) {
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			arena.Cells[row*arena.Width+column] = cell
		}
	}
}

func newScene(t *testing.T, mode Mode, changes ...func(*Setup)) *scene {
	t.Helper()
	setup := Setup{Rules: DefaultRules(NewestVersion, mode), Arena: flatArena(), Seed: 1}
	for _, change := range changes {
		change(&setup)
	}
	world, err := NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := &scene{World: world, t: t}
	if mode != Versus && mode != Quest {
		s.now.Wave = Wave{Waiting: 1, SpawnCharge: -1 << 30, QuietTicks: -1 << 30}
	}
	s.wait(2)
	return s
}

func backlash(setup *Setup) { setup.Rules.Matrix = MatrixBacklash }

func players(count int32) func(*Setup) {
	return func(setup *Setup) { setup.Rules = setup.Rules.WithPlayers(count) }
}

// classic plays rules 1. It must come before any other change.
func classic(setup *Setup) { setup.Rules = DefaultRules(1, setup.Rules.Mode) }

// add stands a body on the floor. A slime stays put until it is disturbed.
func (s *scene) add(kind Kind, x int32) Ref {
	place := standingAt(levels.Point{X: x, Y: floorY}, kind)
	if !kind.IsSlime() {
		return s.birth(kind, place).Ref
	}
	slime := s.hatch(kind, place)
	slime.Action, slime.RestTicks, slime.Grounded = Idle, 30000, true
	return slime.Ref
}

func (s *scene) body(ref Ref) *Body {
	s.t.Helper()
	b := s.now.Find(ref)
	if b == nil {
		s.t.Fatalf("body %v is gone at tick %d", ref, s.now.Tick)
	}
	return b
}

func (s *scene) red() *Body  { return &s.now.Bodies[0] }
func (s *scene) blue() *Body { return &s.now.Bodies[1] }

func (s *scene) both(red, blue Buttons, ticks int) {
	for range ticks {
		s.step(Inputs{red, blue})
	}
}

func (s *scene) step(inputs Inputs) {
	s.Step(inputs)
	for _, event := range s.Events() {
		s.counts[event.Kind]++
	}
}

func (s *scene) hold(red Buttons, ticks int) { s.both(red, 0, ticks) }
func (s *scene) wait(ticks int)              { s.both(0, 0, ticks) }

// tap presses red's buttons for a tick, and waits.
func (s *scene) tap(red Buttons, ticks int) {
	s.hold(red, 1)
	s.wait(ticks)
}

// until holds red's buttons until an event happens.
func (s *scene) until(kind EventKind, red Buttons) {
	s.t.Helper()
	before := s.counts[kind]
	for range 20 * TickRate {
		if s.hold(red, 1); s.counts[kind] > before {
			return
		}
	}
	s.t.Fatalf("event %d didn't happen by tick %d", kind, s.now.Tick)
}

// fling sends a body flying as a player's smash would.
func (s *scene) fling(ref Ref, by Seat, speed int32) {
	s.hit(s.body(ref), blow{by: by, velocity: fixed.V(speed, -1), launches: true, chain: 1})
}

func (s *scene) knockOut(panda *Body) { s.wound(panda, 10000, fixed.Vec{}, 1) }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s is %+v, want %+v", what, got, wanted)
	}
}

func withCells(cell levels.Cell, left, top, right, bottom int32) func(*Setup) {
	return func(setup *Setup) { fill(setup.Arena, cell, left, top, right, bottom) }
}

func solid(left, top, right, bottom int32) func(*Setup) {
	return withCells(levels.Solid, left, top, right, bottom)
}

// onArena plays a built-in arena in place of the flat one.
func onArena(name string) func(*Setup) {
	return func(setup *Setup) { setup.Arena, _ = levels.Builtin(name) }
}

func (s *scene) placeOn(b *Body, mount *Body) {
	b.Pos = fixed.Vec{X: mount.Pos.X, Y: mount.Pos.Y - s.extent(mount).Y - b.Kind.Half().Y}
}

func heldIf(held bool, buttons Buttons) Buttons {
	if held {
		return buttons
	}
	return 0
}

func near(t *testing.T, what string, got, wanted, within fixed.Num) {
	t.Helper()
	if (got - wanted).Abs() > within {
		t.Errorf("%s is %.2f, want %.2f", what, float64(got)/float64(px), float64(wanted)/float64(px))
	}
}
