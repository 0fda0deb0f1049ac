package sim_test

import (
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
	"backpaw/rollback"
)

// lapTicks is the depth of each rollback.
const lapTicks = rewind.MaxRollback

// laggedFight is a fight as the first seat sees it, when the others' buttons come a whole lap late.
type laggedFight struct {
	*fight
	t       testing.TB
	session *rollback.Session[sim.State]
}

// lagged starts a fight over.
func lagged(t testing.TB, f *fight) *laggedFight {
	f.Ring().PopTo(f.start)
	game := f.game()
	game.Confirm = func(tick rewind.Tick, _ []rollback.Input) {
		if tick%sim.TickRate == 0 { // as a match does, for its peers and its replay
			f.Checksum(f.Ring().At(tick))
		}
	}
	session, err := rollback.NewSession(game, rollback.Config{Players: len(f.bots), Window: lapTicks})
	if err != nil {
		t.Fatal(err)
	}
	return &laggedFight{f, t, session}
}

// predict plays a lap on guesses, the very first of which is wrong.
func (l *laggedFight) predict() {
	first := l.session.Tick() + 1
	l.session.Hint(1, first, l.inputAt(1, first)^rollback.Input(sim.Jump))
	for tick := first; tick < first+lapTicks; tick++ {
		l.receive(0, tick)
		l.session.Advance()
	}
}

// repair takes in the late buttons, and rolls the whole lap back.
func (l *laggedFight) repair() {
	for tick := l.session.Confirmed() + 1; tick <= l.session.Tick(); tick++ {
		for seat := 1; seat < len(l.bots); seat++ {
			l.receive(seat, tick)
		}
	}
	if depth := l.session.Repair(); depth != lapTicks {
		l.t.Fatalf("it rolled back %d ticks", depth)
	}
}

func (l *laggedFight) receive(seat int, tick rewind.Tick) {
	if err := l.session.AddInput(seat, tick, l.inputAt(seat, tick)); err != nil {
		l.t.Fatal(err)
	}
}

func (l *laggedFight) inputAt(seat int, tick rewind.Tick) rollback.Input {
	return rollback.Input(l.script[tick-l.start-1][seat])
}

// BenchmarkRollback times the deepest rollback of each lap of a fight, beside the same steps alone.
func BenchmarkRollback(b *testing.B) {
	for _, c := range []struct {
		name  string
		setup sim.Setup
	}{{"pandas=4", peakSetup(builtin(b, "tower"), sim.MaxSeats)}, {"bodies=64", crowdedSetup(sim.NewestVersion, 64)}} {
		b.Run(c.name, func(b *testing.B) {
			f := recordFight(b, c.setup)
			repairs, steps := stopwatch{lapTicks: lapTicks}, stopwatch{lapTicks: lapTicks}
			for b.Loop() {
				l := lagged(b, f)
				for lap := range fightTicks / lapTicks {
					l.predict()
					repairs.time(lap, l.repair)
					f.Ring().PopTo(f.Ring().Newest() - lapTicks)
					steps.time(lap, func() { f.play(lapTicks) })
				}
			}
			repairs.report(b, &steps)
			b.ReportMetric(repairs.stepMicros()*lapTicks/1000, "ms/rollback")
		})
	}
}

func TestARollbackAllocatesNothing(t *testing.T) {
	f := recordFight(t, peakSetup(builtin(t, "tower"), sim.MaxSeats))
	want, l := f.Checksum(f.state()), lagged(t, f)
	allocations := testing.AllocsPerRun(1, func() { // it runs twice
		for range fightTicks / lapTicks / 2 {
			l.predict()
			l.repair()
		}
	})
	if got := f.Checksum(f.state()); allocations > 0 || got != want {
		t.Errorf("%v allocations, and checksum %x, want %x", allocations, got, want)
	}
}
