package sim_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

func (p *players) syncTest(t *testing.T, depth int) *rollback.SyncTest[sim.State] {
	t.Helper()
	test, err := rollback.NewSyncTest(p.game(), depth)
	if err != nil {
		t.Fatal(err)
	}
	return test
}

// syncTest plays with a rollback on every tick: for a while, and on until there
// have been hits and rewinds, and echoes if the rules have them.
func syncTest(t *testing.T, setup sim.Setup, depth, leastTicks int, choose func(*players) sim.Inputs) (seen [sim.EventKindCount]int) {
	p := newPlayers(t, setup)
	test := p.syncTest(t, depth)
	for tick := 0; tick < leastTicks || seen[sim.Hit] == 0 || seen[sim.RewindEnded] == 0 || seen[sim.EchoBorn] < int(min(setup.Rules.MaxEchoes, 1)); tick++ {
		if tick > leastTicks+60*sim.TickRate {
			t.Fatalf("a minute had %d hits, %d rewinds and %d echoes, in lesson %d", seen[sim.Hit], seen[sim.RewindEnded], seen[sim.EchoBorn], p.state().Lesson)
		}
		var inputs []rollback.Input
		for _, buttons := range choose(p) {
			inputs = append(inputs, rollback.Input(buttons))
		}
		if err := test.Advance(inputs); err != nil {
			t.Fatal(err)
		}
		for _, event := range p.Events() {
			seen[event.Kind]++
		}
	}
	return seen
}

func TestSyncOnEveryArenaModeScopeAndMatrix(t *testing.T) {
	seed := uint64(0)
	for _, name := range append(levels.AllNames(), "tutorial") {
		for mode := sim.Coop; mode <= sim.Tutorial; mode++ {
			for variant := range int32(5) {
				seed++
				arena, rules := builtin(t, name), sim.DefaultRules(sim.NewestVersion, mode).WithPlayers(sim.MaxSeats)
				rules.Teams, rules.IntroTicks = sim.Switch(variant%2), 0
				rules.PeakTicks = 30 // so that every kind of slime comes
				if variant == 4 {
					rules = sim.DefaultRules(1, mode)
				}
				rules.Scope, rules.Matrix = sim.Scope((uint64(variant)+seed/5)/2%2), sim.Matrix((uint64(variant)+seed/5)%2)
				rules.HorizonTicks = 400 // so that the ring wraps
				setup := sim.Setup{Rules: rules, Arena: arena, Seed: seed}
				if arena.Format() > 1 && rules.Version == 1 {
					continue
				}
				if len(arena.Parts) > 0 && variant != int32(mode) { // random parts have a test of their own
					continue
				}
				t.Run(fmt.Sprint(name, "/", mode, "/", rules.Scope, "/", rules.Matrix, "/rules", rules.Version), func(t *testing.T) {
					t.Parallel()
					syncTest(t, setup, 2, 500, (*players).inputs)
				})
			}
		}
	}
}

func TestSyncAtTheFullWindowAndTheHorizon(t *testing.T) {
	rules := sim.DefaultRules(sim.NewestVersion, sim.Practice).WithPlayers(sim.MaxSeats)
	rules.HorizonTicks, rules.PeakTicks, rules.IntroTicks = sim.TickRate, 30, 0
	syncTest(t, sim.Setup{Rules: rules, Arena: builtin(t, levels.Default), Seed: 1}, rewind.MaxRollback, 600, (*players).inputs)
}

// With a cheap meter and a near horizon, echoes rewind, pile up, and outlive their links.
func TestSyncWithRandomButtonsAcrossEchoesTheHorizonAndTheFullWindow(t *testing.T) {
	for seed, arena := range []string{"tower", "temple"} {
		rules := sim.DefaultRules(sim.NewestVersion, []sim.Mode{sim.Practice, sim.Versus}[seed]).WithPlayers(sim.MaxSeats)
		rules.HorizonTicks, rules.MinRewindTicks, rules.RefillPercent, rules.Scope = 90, 1, 300, sim.Scope(seed)
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		var held sim.Inputs
		seen := syncTest(t, sim.Setup{Rules: rules, Arena: builtin(t, arena)}, rewind.MaxRollback, 600, func(*players) sim.Inputs {
			for range 2 {
				held[random.IntN(sim.MaxSeats)] ^= sim.Buttons(1<<random.IntN(12)) & sim.AllButtons
			}
			return held
		})
		if seen[sim.EchoBorn] < 20 || seen[sim.EchoFaded] == 0 {
			t.Errorf("%s: %d echoes were born, and %d faded", arena, seen[sim.EchoBorn], seen[sim.EchoFaded])
		}
	}
}

func TestBotsPlayAnyValidSetup(t *testing.T) {
	kills := 0
	for seed := range uint64(*sim.WildSeeds / 2) {
		p := newPlayers(t, sim.WildSetup(seed))
		for range 400 {
			p.Step(p.inputs())
		}
		some, _ := p.state().Totals()
		kills += some
	}
	if kills == 0 {
		t.Error("they killed nothing")
	}
}

// Gates are written into the terrain, which is outside the snapshot, so this is where a rollback could go wrong.
func TestSyncWithRandomPartsAndButtons(t *testing.T) {
	switches, rewinds := 0, 0
	for seed := range uint64(*sim.WildSeeds / 8) {
		p, random := newPlayers(t, sim.WildStage(seed)), rand.New(rand.NewPCG(seed, 0))
		test := p.syncTest(t, 1+random.IntN(12))
		held := make([]rollback.Input, sim.MaxSeats)
		for range 400 {
			held[random.IntN(sim.MaxSeats)] ^= rollback.Input(sim.Buttons(1<<random.IntN(14)) & sim.AllButtons)
			if err := test.Advance(held); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for _, event := range p.Events() {
				if event.Kind == sim.SwitchedOn && sim.Kind(event.Amount) == sim.Gate {
					switches++
				} else if event.Kind == sim.RewindStarted {
					rewinds++
				}
			}
		}
	}
	if switches == 0 || rewinds == 0 {
		t.Errorf("%d gates moved, and %d rewinds began", switches, rewinds)
	}
}
