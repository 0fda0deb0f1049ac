package lagfilter

import (
	"reflect"
	"slices"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const halfASecond = 28

func TestWithNoLagAFrameIsTheWorlds(t *testing.T) {
	for _, g := range []*game{botGame("tower", rulesFor(sim.Coop, 2), 600), botGame("grove", rulesFor(sim.Versus, 2), 1500), stageGame("going-up", 600)} {
		var want sim.Frame
		var told [sim.EventKindCount]int
		g.watch(t, [sim.MaxSeats]tick{}, false, func(s *sight) {
			if s.world.Frame(s.frame.Tick, &want); !reflect.DeepEqual(&s.frame, &want) {
				t.Fatalf("%s, tick %d:\n%+v, want\n%+v", g.setup.Arena.Name, want.Tick, s.frame.Figures, want.Figures)
			}
			for _, event := range s.news.Events {
				told[event.Kind]++
			}
		})
		if told != g.counts || told[sim.RewindStarted] == 0 {
			t.Errorf("%s: told of %v, want %v", g.setup.Arena.Name, told, g.counts)
		}
	}
}

func TestPartnersAreDrawnWhereTheyWent(t *testing.T) {
	lags := [sim.MaxSeats]tick{0, 4, 14, halfASecond}
	g := botGame("grove", rulesFor(sim.Coop, 4), 600)
	truth := must(sim.NewWorld(g.setup))
	for _, inputs := range g.inputs {
		truth.Step(inputs)
	}
	for _, off := range []bool{false, true} {
		astray, youngest := 0, [sim.MaxSeats]int32{0, maxAge, maxAge, maxAge}
		g.watch(t, lags, off, func(s *sight) {
			for seat := 1; seat < sim.MaxSeats && s.frame.Tick > 2*sim.TickRate; seat++ {
				panda := &s.frame.Figures[seat]
				youngest[seat] = min(youngest[seat], panda.Age.Floor())
				if !truth.Ring().At(s.then(panda).Tick).Bodies[seat].Pos.Sub(panda.Pos).Within(24 * px) {
					astray++
				}
			}
		})
		if off && (astray < 100 || youngest != [sim.MaxSeats]int32{}) {
			t.Errorf("with the filter off, partners are astray %d times, at ages from %v", astray, youngest)
		}
		// One who is near on the network is older only while beside one who isn't.
		if !off && (astray > 0 || youngest[1] >= youngest[3] || youngest[2] < 12 || youngest[2] > 14 || youngest[3] < halfASecond-2) {
			t.Errorf("partners are astray %d times, at ages from %v", astray, youngest)
		}
	}
}

func TestAViewersRewindIsSeenAtOnce(t *testing.T) {
	rewinding := 0
	botGame("tower", rulesFor(sim.Coop, 2), 900).watch(t, [sim.MaxSeats]tick{0, halfASecond}, false, func(s *sight) {
		for i := range s.frame.Figures {
			f := &s.frame.Figures[i]
			if now := s.newest.Find(f.Ref); now != nil && now.Time.Mode == rewind.Rewinding && now.Rewinder == 0 && f.Kind != sim.Panda {
				if rewinding++; f.Age > 0 && f.Age >= f.PrevAge {
					t.Fatalf("tick %d: a %v stays %d ticks behind the viewer's rewind", s.frame.Tick, f.Kind, f.Age.Floor())
				}
			}
		}
	})
	if rewinding == 0 {
		t.Error("the viewer rewound nothing")
	}
}

func TestABossAnswersAViewersRockAsItStrikes(t *testing.T) {
	gulps := 0
	stageGame("foreman", 3000).watch(t, [sim.MaxSeats]tick{0, halfASecond}, false, func(s *sight) {
		for _, event := range s.news.Events {
			if late := s.frame.Tick - event.Tick; event.Kind == sim.Gulped && event.Seat == 0 && !s.rolledBack {
				if gulps++; late > halfASecond/4 {
					t.Errorf("the gulp of tick %d is seen %d ticks late", event.Tick, late)
				}
			}
		}
	})
	if gulps == 0 {
		t.Error("the viewer sent no rock back")
	}
}

func TestAllIsSeenBeforeAStageEnds(t *testing.T) {
	g, won := stageGame("take-it-back", 6000), false
	last := g.watch(t, [sim.MaxSeats]tick{0, halfASecond}, false, func(s *sight) {
		if won = won || s.frame.Run.Won(); won && s.world.Ring().At(s.at.Confirmed).Run.WonTick == 0 {
			t.Fatalf("tick %d shows a win that isn't confirmed", s.frame.Tick)
		}
	})
	if !won || len(last.events.pending) > 0 || slices.ContainsFunc(last.frame.Figures, func(f sim.Figure) bool { return f.Age > 0 }) {
		t.Errorf("won: %v, with %d events untold, and the figures %+v", won, len(last.events.pending), last.frame.Figures)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, arena := range []string{"grove", "horde"} {
		b.Run(arena, func(b *testing.B) {
			rules := rulesFor(sim.Practice, 2)
			rules.PeakTicks, rules.IntroTicks = 30, 0
			s := botGame(arena, rules, 900).watch(b, [sim.MaxSeats]tick{0, halfASecond}, false, func(*sight) {})
			b.ReportAllocs()
			for b.Loop() {
				s.Frame(s.at, &s.frame, &s.news)
			}
			b.ReportMetric(float64(len(s.frame.Figures)), "bodies")
		})
	}
}
