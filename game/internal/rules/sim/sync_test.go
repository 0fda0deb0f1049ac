package sim_test

import (
	"fmt"
	"testing"

	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

// players is a world with a bot in each seat.
type players struct {
	*sim.World
	bots [sim.MaxSeats]*bot.Bot
}

func newPlayers(t testing.TB, setup sim.Setup) *players {
	t.Helper()
	world, err := sim.NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	opts := bot.Options{Seed: setup.Seed}
	return &players{world, [sim.MaxSeats]*bot.Bot{bot.New(setup, 0, opts), bot.New(setup, 1, opts)}}
}

func (p *players) inputs() sim.Inputs {
	return sim.Inputs{p.bots[0].Buttons(p.World), p.bots[1].Buttons(p.World)}
}

func (p *players) state() *sim.State { return p.Ring().At(p.Ring().Newest()) }

func builtin(t testing.TB, name string) *levels.Arena {
	t.Helper()
	arena, err := levels.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return arena
}

// syncTest plays with a rollback on every tick: for a while, and on until the
// bots have both hit and rewound.
func syncTest(t *testing.T, setup sim.Setup, depth, leastTicks int) {
	p := newPlayers(t, setup)
	test, err := rollback.NewSyncTest(rollback.Game[sim.State]{
		Ring:     p.Ring(),
		Step:     func(inputs []rollback.Input) { p.Step(sim.Inputs{sim.Buttons(inputs[0]), sim.Buttons(inputs[1])}) },
		Checksum: p.Checksum,
	}, depth)
	if err != nil {
		t.Fatal(err)
	}
	var seen [sim.EventKindCount]bool
	for tick := 0; tick < leastTicks || !seen[sim.Hit] || !seen[sim.RewindEnded]; tick++ {
		if tick > 60*sim.TickRate {
			t.Fatal("the bots didn't both hit and rewind in a minute")
		}
		inputs := p.inputs()
		if err := test.Advance([]rollback.Input{rollback.Input(inputs[0]), rollback.Input(inputs[1])}); err != nil {
			t.Fatal(err)
		}
		for _, event := range p.Events() {
			seen[event.Kind] = true
		}
	}
}

func TestSyncOnEveryArenaModeScopeAndMatrix(t *testing.T) {
	seed := uint64(0)
	for _, arena := range append(levels.Names(), "tutorial") {
		for mode := sim.Coop; mode <= sim.Tutorial; mode++ {
			for variant := range int32(4) {
				seed++
				rules := sim.DefaultRules(sim.NewestVersion, mode)
				rules.Scope, rules.Matrix = sim.Scope(variant/2), sim.Matrix(variant%2)
				rules.HorizonTicks = 400 // so that the ring wraps
				t.Run(fmt.Sprint(arena, "/", mode, "/", rules.Scope, "/", rules.Matrix), func(t *testing.T) {
					syncTest(t, sim.Setup{Rules: rules, Arena: builtin(t, arena), Seed: seed}, 2, 600)
				})
			}
		}
	}
}

func TestSyncAtTheFullWindowAndTheHorizon(t *testing.T) {
	rules := sim.DefaultRules(sim.NewestVersion, sim.Practice)
	rules.HorizonTicks, rules.FirstWaveSlimes = sim.TickRate, rules.PeakWaveSlimes
	syncTest(t, sim.Setup{Rules: rules, Arena: builtin(t, levels.Default), Seed: 1}, rewind.MaxRollback, 1200)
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
