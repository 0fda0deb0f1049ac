package bot

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

var curveSeeds = flag.Uint64("seeds", 0, "measure on every arena, over this many seeds")

func TestStandingStillLosesInTheFirstWave(t *testing.T) {
	for _, arena := range levels.AllNames() {
		setup := setupOf(t, arena, sim.Coop, 1)
		setup.Rules.OvertimeTicks = 0
		m := standStill(newMatch(t, setup, Options{}, 0)).play(180)
		if s := m.state(); !s.Over() || s.Wave.Number != 1 {
			t.Errorf("%s: over is %v in wave %d", arena, s.Over(), s.Wave.Number)
		}
	}
}

// Here the first wounds often knock the pandas in among the tower's crates.
func TestCratesAreNoHidingPlace(t *testing.T) {
	for seed := range uint64(8) {
		setup := setupOf(t, "tower", sim.Coop, seed)
		setup.Arena.Players[0].X, setup.Arena.Players[1].X, setup.Rules.HorizonTicks = 580, 700, sim.TickRate
		if !standStill(newMatch(t, setup, Options{}, 0)).play(300).state().Over() {
			t.Errorf("seed %d: they still stand after five minutes", seed)
		}
	}
}

func TestTwoBotsLastFourToTwelveMinutes(t *testing.T) {
	for seed := range uint64(3) {
		m := newMatch(t, setupOf(t, levels.Default, sim.Coop, seed), Options{Seed: seed}, 0).play(patienceSeconds)
		if minutes := m.minutes(); minutes < 4 || minutes > 12 {
			t.Errorf("seed %d: they lasted %.1f minutes", seed, minutes)
		}
	}
}

// TestDifficultyCurve prints how long matches last, as least, median and most:
//
//	go test ./game/internal/rules/bot -run DifficultyCurve -v -seeds 20
func TestDifficultyCurve(t *testing.T) {
	if *curveSeeds == 0 {
		t.Skip("it is slow: ask for it with -seeds")
	}
	for _, arena := range levels.AllNames() {
		var still, bots, noRewind, rewinds []float64
		for seed := range *curveSeeds {
			setup := setupOf(t, arena, sim.Coop, seed)
			m := newMatch(t, setup, Options{Seed: seed}, 0).play(patienceSeconds)
			bots = append(bots, m.minutes())
			rewinds = append(rewinds, float64(m.events[sim.RewindStarted])/2/m.minutes())
			noRewind = append(noRewind, newMatch(t, setup, Options{Seed: seed, NoRewind: true}, 0).play(patienceSeconds).minutes())
			still = append(still, standStill(newMatch(t, setup, Options{}, 0)).play(patienceSeconds).minutes())
		}
		t.Logf("%-7s minutes: standing still %s, two bots %s, without rewind %s; rewinds a minute %s",
			arena, spread(still), spread(bots), spread(noRewind), spread(rewinds))
		if median := bots[len(bots)/2]; median < 4 || median > 12 {
			t.Errorf("%s: two bots last %.1f minutes", arena, median)
		}
	}
}

// spread sorts the values, and describes them.
func spread(values []float64) string {
	slices.Sort(values)
	return fmt.Sprintf("%.1f/%.1f/%.1f", values[0], values[len(values)/2], values[len(values)-1])
}
