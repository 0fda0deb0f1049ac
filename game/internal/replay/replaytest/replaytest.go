// Package replaytest records matches for tests and benchmarks.
package replaytest

import (
	"math/bits"
	"math/rand/v2"
	"testing"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// Hour is an hour of play.
const Hour rewind.Tick = 60 * 60 * sim.TickRate

// Setup returns the setup of a match on a built-in arena, with the usual rules.
func Setup(tb testing.TB, arena string, mode sim.Mode, seed uint64) setup.Match {
	tb.Helper()
	level, err := levels.Builtin(arena)
	if err != nil {
		tb.Fatal(err)
	}
	return setup.Match{
		World: sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, mode), Arena: level, Seed: seed},
		Names: [sim.MaxSeats]string{"Red bot", "Blue bot"},
		Date:  time.Unix(1_800_000_000, 0),
		Build: "test",
	}
}

// Players chooses every seat's buttons for a world's next tick.
type Players func(*sim.World) sim.Inputs

// Bots returns a bot for each panda.
func Bots(setup sim.Setup) Players {
	var bots []*bot.Bot
	for seat := range sim.Seat(setup.Rules.Players) {
		bots = append(bots, bot.New(setup, seat, bot.Options{Seed: setup.Seed}))
	}
	return func(world *sim.World) (inputs sim.Inputs) {
		for seat, b := range bots {
			inputs[seat] = b.Buttons(world)
		}
		return inputs
	}
}

// Mashers returns players who hit buttons at random, about eight times a
// second. They rewind often, also in mid-replay, and at times let a replay run.
func Mashers(setup sim.Setup) Players {
	random := rand.New(rand.NewPCG(setup.Seed, 0))
	var held sim.Inputs
	var restTicks [sim.MaxSeats]int
	return func(*sim.World) sim.Inputs {
		for seat := range setup.Rules.Players {
			restTicks[seat]--
			switch {
			case held[seat]&sim.Rewind != 0 && random.IntN(70) == 0:
				held[seat], restTicks[seat] = 0, random.IntN(120)
			case random.IntN(200) == 0:
				held[seat] |= sim.Rewind
			case restTicks[seat] <= 0 && random.IntN(6) == 0:
				held[seat] ^= (1 << random.IntN(bits.Len16(uint16(sim.AllButtons)))) & setup.Rules.Buttons() &^ sim.Rewind
			}
		}
		return held
	}
}

// Record plays a match for some ticks into a temporary file, and reads it back.
func Record(tb testing.TB, header setup.Match, ticks rewind.Tick, players func(sim.Setup) Players) *replay.Replay {
	tb.Helper()
	world := NewWorld(tb, header.World)
	writer, err := replay.CreateIn(tb.TempDir(), header)
	if err != nil {
		tb.Fatal(err)
	}
	choose := players(header.World)
	for tick := rewind.Tick(1); tick <= ticks; tick++ {
		inputs := choose(world)
		world.Step(inputs)
		writer.Add(inputs)
		if tick%replay.CheckpointTicks == 0 {
			writer.Checkpoint(world.Checksum(world.Ring().At(tick)))
		}
	}
	if err := writer.Finish(replay.FooterOf(world, header.World.Rules, ticks, replay.Finished)); err != nil {
		tb.Fatal(err)
	}
	r, err := replay.Read(writer.Path())
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// NewWorld returns a match at tick 0.
func NewWorld(tb testing.TB, setup sim.Setup) *sim.World {
	tb.Helper()
	world, err := sim.NewWorld(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return world
}
