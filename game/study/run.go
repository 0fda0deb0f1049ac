package main

import (
	"fmt"
	"math"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/simlink"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/netplay"
	"backpaw/rewind"
	"backpaw/rollback"
)

var (
	syncModes   = []rollback.Sync{rollback.Rollback, rollback.Lockstep, rollback.Unsynced}
	latenciesMS = []int{0, 40, 80, 160, 320, 480}
)

// studiedRules is the version that the published figures are of.
const studiedRules sim.Version = 1

// Every link also has a little jitter and loss, as real ones do.
const (
	jitterShare = 16 // of the latency: 30 ms at 480
	loss        = 0.02
)

// run is one match: its conditions and, once played, what came of it. Each
// player's health and kills are read from that player's own world.
type run struct {
	sync      rollback.Sync
	latencyMS int
	rewind    bool
	seed      uint64

	ticks          int
	healthEnd      float64 // percent, the mean of both players; 0 after a defeat
	healthMean     float64 // the same, averaged over the planned length
	kills, rewinds int
	rollbacks      int
	stalledPercent float64
	delayTicks     float64
	driftPixels    float64 // the mean distance between a panda and itself in the other world
}

func plan(seeds int) (runs []run) {
	for _, sync := range syncModes {
		for _, latency := range latenciesMS {
			for seed := range uint64(seeds) {
				for _, rewind := range []bool{false, true} {
					runs = append(runs, run{sync: sync, latencyMS: latency, rewind: rewind, seed: seed + 1})
				}
			}
		}
	}
	return runs
}

// witness looks at one peer's world once a second.
type witness struct {
	frame  sim.Frame
	health []float64 // of its own panda
	places [][peers]fixed.Vec
}

func (w *witness) observer(seat int) func(*sim.World, rewind.Tick) {
	return func(world *sim.World, tick rewind.Tick) {
		if tick%sim.TickRate != 0 {
			return
		}
		world.Frame(tick, &w.frame)
		pandas := world.Ring().At(tick).Bodies
		w.health = append(w.health, percent(w.frame.Players[seat].Health))
		w.places = append(w.places, [peers]fixed.Vec{pandas[0].Pos, pandas[1].Pos})
	}
}

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

// peers is how many play, as in the paper.
const peers = 2

func percent(share fixed.Num) float64 { return 100 * float(share) }

func (r *run) play(ticks rewind.Tick) error {
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		return err
	}
	world := sim.Setup{Rules: sim.DefaultRules(studiedRules, sim.Coop), Arena: arena, Seed: r.seed}
	var witnesses [peers]witness
	var sides [peers]match.Config
	for seat := range sides {
		sides[seat].Observe = witnesses[seat].observer(seat)
		sides[seat].Sources[seat] = bot.New(world, sim.Seat(seat), bot.Options{Seed: peers*r.seed + uint64(seat), NoRewind: !r.rewind})
	}
	latency := time.Duration(r.latencyMS) * time.Millisecond
	results, err := simlink.Run(simlink.Config{
		Setup: setup.Match{World: world, Sync: r.sync, MaxTicks: ticks}, InputDelay: netplay.AutoDelay, CountdownTicks: sim.TickRate,
		Peers: sides[:], Seed: r.seed,
		Conditions: simlink.Conditions{Latency: latency, Jitter: latency / jitterShare, Loss: loss},
	})
	if err != nil {
		return err
	}
	host, guest := results[0], results[1]
	if host.Outcome != replay.Finished || guest.Outcome != replay.Finished {
		return fmt.Errorf("%v at %d ms, seed %d, ended in %v and %v", r.sync, r.latencyMS, r.seed, host.Outcome, guest.Outcome)
	}
	r.score([peers]*match.Result{host, guest}, &witnesses, ticks)
	return nil
}

func (r *run) score(results [peers]*match.Result, witnesses *[peers]witness, planned rewind.Tick) {
	r.ticks = int(min(results[0].Ticks, results[1].Ticks))
	for seat, result := range results {
		own := result.Last.Players[seat]
		if !results[0].Last.Over && !results[1].Last.Over { // an unsynced world may stop a tick before the other
			r.healthEnd += percent(own.Health) / peers
		}
		for _, health := range witnesses[seat].health {
			r.healthMean += health / float64(planned/sim.TickRate) / peers
		}
		r.kills += int(own.Kills)
		r.rewinds += int(own.Rewinds)
		r.rollbacks += result.Net.Rollbacks
		r.stalledPercent += 100 * float64(result.Net.StalledTicks) / float64(result.Ticks) / peers
		r.delayTicks += float64(result.Net.DelayTicks) / peers
	}
	seconds := min(len(witnesses[0].places), len(witnesses[1].places))
	for second := range seconds {
		for seat, here := range witnesses[0].places[second] {
			there := witnesses[1].places[second][seat]
			r.driftPixels += math.Hypot(float(here.X-there.X), float(here.Y-there.Y)) / float64(seconds*peers)
		}
	}
}
