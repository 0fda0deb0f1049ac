package main

import (
	"fmt"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/simlink"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/netplay"
	"backpaw/rewind"
)

// trial is one match's conditions.
type trial struct {
	arena     *levels.Arena
	mode      sim.Mode
	players   int32
	latency   time.Duration
	noFilter  bool
	noGuesses bool
	style     style
	seed      uint64
	ticks     rewind.Tick
}

// play runs the match, after watch has had each peer's config.
func (t trial) play(watch func(seat sim.Seat, config *match.Config)) ([]*match.Result, error) {
	world := sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, t.mode).WithPlayers(t.players), Arena: t.arena, Seed: t.seed}
	peers := make([]match.Config, t.players)
	for i := range peers {
		seat := sim.Seat(i)
		peers[i].Sources[seat] = t.style.player(world, seat)
		peers[i].NoGuesses = t.noGuesses
		peers[i].LagFilter = func() bool { return !t.noFilter }
		watch(seat, &peers[i])
	}
	results, err := simlink.Run(simlink.Config{
		Setup: setup.Match{World: world, MaxTicks: t.ticks}, Peers: peers, InputDelay: netplay.AutoDelay, CountdownTicks: sim.TickRate,
		Conditions: simlink.Conditions{Latency: t.latency, Jitter: t.latency / 16, Loss: 0.02}, Seed: t.seed,
	})
	for _, result := range results {
		if result.Outcome != replay.Finished || result.Checksum != results[0].Checksum {
			return nil, fmt.Errorf("%v for %d at %v, seed %d, ended in %v on checksum %x", t.mode, t.players, t.latency, t.seed, result.Outcome, result.Checksum)
		}
	}
	return results, err
}

func (t trial) measure() (seen tally, err error) {
	results, err := t.play(func(seat sim.Seat, config *match.Config) {
		w := newWitness(t.arena, seat, &seen)
		config.Drawn, config.Observe = w.see, w.judge
	})
	for _, result := range results {
		seen.checksums ^= result.Checksum >> 1
		seen.checksums *= 3
		seen.rollbacks += result.Net.Rollbacks
	}
	return seen, err
}
