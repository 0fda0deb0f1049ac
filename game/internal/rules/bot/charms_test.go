package bot

import (
	"flag"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"backpaw/game/internal/rules/sim"
)

var charmSeeds = flag.Uint64("charms", 0, "the number of seeds with which to measure each charm")

func TestBotsTakeCharmsOfEveryPlaceInTheRow(t *testing.T) {
	taken := map[sim.Charms]bool{}
	for seed := range uint64(6) {
		setup := setupOf(t, "grove", sim.Coop, 1)
		setup.Rules.CharmWaves, setup.Rules.HorizonTicks = 1, 400
		m := newMatch(t, setup, Options{Seed: seed}, 0)
		for m.state().Wave.Number < 2 && m.state().Tick < 25*sim.TickRate {
			m.step()
		}
		if m.events[sim.CharmTaken] != 2 {
			t.Errorf("seed %d: they took %d charms by tick %d", seed, m.events[sim.CharmTaken], m.state().Tick)
		}
		taken[m.state().Players[0].Charms], taken[m.state().Players[1].Charms] = true, true
	}
	if len(taken) != 3 {
		t.Errorf("they took the sets %v", taken)
	}
}

// TestNoCharmIsAlwaysTheBestOrWorthless gives bots one charm from the start, and no
// lanterns, bosses or thin time, and sets their kills until defeat beside those with none:
//
//	go test ./game/internal/rules/bot -run NoCharm -v -timeout 0 -charms 30
func TestNoCharmIsAlwaysTheBestOrWorthless(t *testing.T) {
	if *charmSeeds == 0 {
		t.Skip("it takes minutes: give -charms")
	}
	settings := [...]struct {
		arena   string
		players int32
		skill   Skill
	}{{"grove", 1, Normal}, {"cavern", 2, Normal}, {"tower", 1, Hard}, {"temple", 2, Easy}}
	var kills [len(settings)][sim.CharmCount + 1][]float64 // the last has no charm
	var wait sync.WaitGroup
	for i, setting := range settings {
		wait.Go(func() {
			for charm := range sim.CharmCount + 1 {
				for seed := range *charmSeeds {
					setup := setupOf(t, setting.arena, sim.Coop, seed)
					setup.Rules = setup.Rules.WithPlayers(setting.players)
					setup.Rules.CharmWaves, setup.Rules.BossWaves, setup.Rules.ThinPercent = 0, 0, 0
					setup.Rules.StartCharms = 1 << charm & (1<<sim.CharmCount - 1)
					count, _ := newMatch(t, setup, Options{Seed: seed, Skill: setting.skill}, 0).play(patienceSeconds).totals()
					kills[i][charm] = append(kills[i][charm], float64(count))
				}
			}
		})
	}
	wait.Wait()

	var best [len(settings)]sim.Charm
	for charm := range sim.CharmCount {
		var row strings.Builder
		var gain, variance float64
		for i := range settings {
			with, withError := meanOf(kills[i][charm])
			without, withoutError := meanOf(kills[i][sim.CharmCount])
			if most, _ := meanOf(kills[i][best[i]]); with > most {
				best[i] = charm
			}
			fmt.Fprintf(&row, " %+4.0f%%", 100*(with/without-1))
			gain += (with/without - 1) / float64(len(settings))
			variance += (withError*withError + withoutError*withoutError) / (without * without)
		}
		margin := 2 * math.Sqrt(variance) / float64(len(settings))
		if t.Logf("%-12v%s  mean %+.0f%% ± %.0f", charm, &row, 100*gain, 100*margin); gain < margin {
			t.Errorf("%v may be worthless", charm)
		}
	}
	if t.Logf("the best in %v: %v", settings, best); best == [len(settings)]sim.Charm{best[0], best[0], best[0], best[0]} {
		t.Errorf("%v is always the best", best[0])
	}
}

func meanOf(values []float64) (mean, standardError float64) {
	count, squares := float64(len(values)), 0.0
	for _, value := range values {
		mean += value / count
	}
	for _, value := range values {
		squares += (value - mean) * (value - mean)
	}
	return mean, math.Sqrt(squares / (count - 1) / count)
}
