package bot

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/rules/sim"
)

// duels plays versus matches on the usual arenas in turn, and returns how many
// the challenger won. It takes each seat in turn too.
func duels(t *testing.T, count uint64, seat func(m *match, setup sim.Setup, challenger sim.Seat)) (wins uint64) {
	for seed := range count {
		setup := setupOf(t, usualArenas[seed%uint64(len(usualArenas))], sim.Versus, seed)
		m, challenger := newMatch(t, setup, Options{Seed: seed}, 0), sim.Seat(seed%2)
		seat(m, setup, challenger)
		if !m.play(patienceSeconds).state().Over() {
			t.Errorf("seed %d: the match has no end", seed)
		}
		if m.state().Winner == challenger {
			wins++
		}
	}
	return wins
}

// The figures come from:
//
//	go test ./game/internal/rules/bot -run 'Skill|Masher' -v -seeds 100
func TestEachSkillBeatsTheOneBelow(t *testing.T) {
	count := max(*curveSeeds, 10)
	for _, pair := range [][2]Skill{{Hard, Normal}, {Normal, Easy}} {
		wins := duels(t, count, func(m *match, setup sim.Setup, better sim.Seat) {
			m.bots[better] = New(setup, better, Options{Seed: setup.Seed, Skill: pair[0]})
			m.bots[1-better] = New(setup, 1-better, Options{Seed: setup.Seed, Skill: pair[1]})
		})
		if t.Logf("%v beats %v in %d of %d", pair[0], pair[1], wins, count); 10*wins < 7*count {
			t.Fail()
		}
	}
}

func TestAMasherSeldomWins(t *testing.T) {
	periods, count := []int{2, 4, 7, 10, 15, 20, 25, 30, 40, 60}, *curveSeeds
	if count == 0 {
		periods, count = []int{10}, 10
	}
	for name, moves := range map[string]func(tick int) sim.Buttons{
		"standing": func(int) sim.Buttons { return 0 },
		"pacing":   loop{{sim.Left, 40, 0}, {sim.Right, 40, 0}}.at,
		"every button": func(tick int) sim.Buttons {
			return sim.Buttons(rand.NewPCG(uint64(tick/10), 0).Uint64()) & sim.AllButtons &^ sim.Punch
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := ""
			for _, period := range periods {
				wins := duels(t, count, func(m *match, _ sim.Setup, masher sim.Seat) {
					m.bots[masher], m.blind = nil, func(tick int) sim.Buttons { return moves(tick) | mashing(tick, period) }
				})
				if report += fmt.Sprintf(" %d at %.1f a second,", wins, float64(sim.TickRate)/float64(period)); 10*wins > count {
					t.Fail()
				}
			}
			t.Logf("of %d matches it wins%s", count, report[:len(report)-1])
		})
	}
}

func TestThreeOrFourFinishAloneOrInTeams(t *testing.T) {
	for players := int32(3); players <= sim.MaxSeats; players++ {
		for _, teams := range []sim.Switch{sim.Off, sim.On} {
			setup := setupOf(t, "temple", sim.Versus, 1)
			setup.Rules.Teams = teams
			setup.Rules = setup.Rules.WithPlayers(players)
			if s := newMatch(t, setup, Options{}, 0).play(patienceSeconds).state(); !s.Over() || s.Winner == sim.Nobody {
				t.Errorf("%d players, teams %d: round %d, winner %d", players, teams, s.Wave.Number, s.Winner)
			}
		}
	}
}
