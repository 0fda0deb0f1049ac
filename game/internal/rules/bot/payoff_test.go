package bot

import (
	"testing"

	"backpaw/game/internal/rules/sim"
)

// arm is the sums of one kind of bots' matches.
type arm struct {
	earlyKills, kills, timeKills, score float64
	longestWave                         int32 // in ticks
}

func (a *arm) play(t *testing.T, setup sim.Setup, opts Options) {
	m := newMatch(t, setup, opts, 0)
	for second := 1; second <= patienceSeconds && !m.state().Over(); second++ {
		kills, _ := m.totals()
		if now, _ := m.play(1).totals(); second <= 120 {
			a.earlyKills += float64(now - kills)
		}
		a.longestWave = max(a.longestWave, m.state().Wave.Ticks)
	}
	if !m.state().Over() {
		t.Errorf("seed %d, %+v: they still stand in wave %d", setup.Seed, opts, m.state().Wave.Number)
	}
	kills, tally := m.totals()
	a.kills, a.timeKills, a.score = a.kills+float64(kills), a.timeKills+float64(tally.TimeKills), a.score+float64(tally.Score)
}

// TestRewindIsTheBestMove pairs two bots that rewind with the same two that don't.
// The figures come from:
//
//	go test ./game/internal/rules/bot -run BestMove -v -seeds 30
func TestRewindIsTheBestMove(t *testing.T) {
	arenas, seeds := usualArenas, *curveSeeds
	if seeds == 0 {
		arenas, seeds = arenas[:1], 4
	}
	for _, arena := range arenas {
		t.Run(arena, func(t *testing.T) {
			t.Parallel()
			var with, without arm
			for seed := range seeds {
				setup := setupOf(t, arena, sim.Coop, seed)
				with.play(t, setup, Options{Seed: seed})
				without.play(t, setup, Options{Seed: seed, NoRewind: true})
			}
			kills, early, score, byTime := with.kills/without.kills, with.earlyKills/without.earlyKills, with.score/without.score, with.timeKills/with.kills
			t.Logf("kills %.0f to %.0f (%.2f), at two minutes %.0f to %.0f (%.2f), score %.2f, by time %.0f%%; longest wave without rewind %d s",
				with.kills/float64(seeds), without.kills/float64(seeds), kills, with.earlyKills/float64(seeds), without.earlyKills/float64(seeds), early,
				score, 100*byTime, without.longestWave/sim.TickRate)
			if kills < 1.6 || early < 1 || score < 2 || byTime < 0.25 {
				t.Error("rewind pays too little")
			}
		})
	}
}

// Given the health to last, bots that never rewind get through waves of every kind of slime, even alone.
func TestNoWaveNeedsRewind(t *testing.T) {
	for i, arena := range usualArenas {
		for seed := range max(*curveSeeds, 1) {
			setup := setupOf(t, arena, sim.Practice, seed)
			setup.Rules = setup.Rules.WithPlayers(int32(1 + (i+int(seed))%2))
			setup.Rules.HorizonTicks, setup.Rules.OvertimeTicks = sim.TickRate, 0
			m := newMatch(t, setup, Options{Seed: seed, NoRewind: true}, 0)
			for m.state().Wave.Number <= 12 {
				if m.play(1).state().Wave.Ticks > 4*60*sim.TickRate {
					t.Fatalf("%s, seed %d: wave %d has no end", arena, seed, m.state().Wave.Number)
				}
			}
		}
	}
}
