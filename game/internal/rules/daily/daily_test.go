package daily

import (
	"testing"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

func TestTheRunFollowsTheUTCDate(t *testing.T) {
	evening := time.Date(2027, time.February, 28, 19, 30, 0, 0, time.FixedZone("west", -5*60*60))
	if got, want := On(evening), (Run{"2027-03-01", "glade", 20270301}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if before := On(evening.Add(-31 * time.Minute)); before.Date != "2027-02-28" || before.Arena == On(evening).Arena {
		t.Errorf("the day before is %+v", before)
	}
}

func TestOnlyTheDaysOwnMatchIsItsRun(t *testing.T) {
	for day := range len(arenas()) {
		run := On(time.Date(2027, time.January, 1+day, 12, 0, 0, 0, time.UTC))
		arena, err := levels.Builtin(run.Arena)
		if err != nil {
			t.Fatal(err)
		}
		setup := sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Coop).WithPlayers(int32(1 + day%4)), Arena: arena, Seed: run.Seed}
		if got, ok := Of(setup); !ok || got != run {
			t.Errorf("%+v is taken for %+v", run, got)
		}
		for name, change := range map[string]func(*sim.Setup){
			"the next day's seed": func(s *sim.Setup) { s.Seed++ },
			"no date":             func(s *sim.Setup) { s.Seed += 50 },
			"a bubble":            func(s *sim.Setup) { s.Rules.Scope = sim.ScopeBubble },
			"practice":            func(s *sim.Setup) { s.Rules.Mode = sim.Practice },
		} {
			other := setup
			change(&other)
			if _, ok := Of(other); ok {
				t.Errorf("%s passes with %s", run.Date, name)
			}
		}
	}
}
