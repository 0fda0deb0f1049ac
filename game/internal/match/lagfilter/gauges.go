package lagfilter

import "backpaw/game/internal/rules/sim"

// ageGauges makes each panda's and the boss's bars tell of the body as it is drawn.
func (f *Filter) ageGauges(dst *sim.Frame) {
	dst.Boss = sim.BossGauge{}
	for _, b := range f.registry.bodies {
		switch {
		case b.shown == nil:
		case b.shown.Kind.IsBoss():
			dst.Boss = f.stateOf(b).BossGauge()
		case b.shown.Kind == sim.Panda && b.shown != b.now:
			dst.Players[b.shown.Owner] = f.world.Gauges(f.stateOf(b), b.shown.Owner)
		}
	}
}

// confirmCounts takes a stage's win, and all that only counts up, from the confirmed tick, so that no rollback is seen to undo it.
func (f *Filter) confirmCounts(dst *sim.Frame) {
	sure, run := &f.confirmed, dst.Run
	f.world.BareFrame(f.world.Ring().At(min(f.at.Confirmed, f.at.Tick)), sure)
	dst.Score, dst.Kills, dst.Run = sure.Score, sure.Kills, sure.Run
	dst.Run.Cleared, dst.Run.Arrived = run.Cleared, run.Arrived // gates open by them
	for seat, counted := range sure.Players {
		g := &dst.Players[seat]
		g.Kills, g.Rewinds, g.Rounds, g.Tally = counted.Kills, counted.Rewinds, counted.Rounds, counted.Tally
	}
}
