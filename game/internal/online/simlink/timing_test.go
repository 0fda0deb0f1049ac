package simlink

import (
	"math"
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
	"backpaw/rollback"
)

func TestFullSpeedAt480msEvenWhenMashing(t *testing.T) {
	for _, mash := range []bool{false, true} {
		r := newRig(t, 2, minute, foul)
		if mash {
			r.players[1].source = func(sim.Seat) match.Source { return newMasher(1, 1) }
		}
		for _, result := range r.start().agree() {
			if net := result.Net; net.StalledTicks > minute/200 || net.DelayTicks > 3 {
				t.Errorf("mashing %v: %d ticks stalled at delay %d", mash, net.StalledTicks, net.DelayTicks)
			}
		}
	}
}

func TestFourAt480msTakeMoreDelayRatherThanStall(t *testing.T) {
	r := newRig(t, 4, minute/2, Conditions{Latency: 480 * ms, Jitter: 30 * ms, Loss: 0.05})
	for i, result := range r.start().agree() {
		if net := result.Net; net.StalledTicks > minute/100 || net.DelayTicks > 10 {
			t.Errorf("machine %d: %d ticks stalled at delay %d", i, net.StalledTicks, net.DelayTicks)
		}
	}
}

func TestDirectLinksShortenTheRollbacks(t *testing.T) {
	var ticks [2]int // that a guest has simulated again
	for i, direct := range []bool{true, false} {
		r := newRig(t, 4, minute/2, Conditions{Latency: 150 * ms, Jitter: 5 * ms, Loss: 0.02})
		if !direct {
			r.cutDirectLinks()
		}
		guest := r.players[1]
		guest.source = func(seat sim.Seat) match.Source {
			own := r.standIn(seat)
			return sourceFunc(func(w *sim.World) sim.Buttons {
				depths := guest.peer.Match().Stats().Depths
				ticks[i] += int(depths[len(depths)-1])
				return own.Buttons(w)
			})
		}
		r.start().agree()
	}
	if t.Logf("%d ticks with them, and %d without", ticks[0], ticks[1]); ticks[0] > ticks[1]*2/3 {
		t.Error("they hardly help")
	}
}

// trueOffset has two peers note when each tick is first simulated. It returns
// a function for how many ticks the first was ahead, on average, from a tick on.
func trueOffset(r *rig, both ...*player) func(from int) float64 {
	var times [2][]time.Time
	for i, p := range both {
		p.source = func(seat sim.Seat) match.Source {
			inner := r.standIn(seat)
			return sourceFunc(func(w *sim.World) sim.Buttons {
				times[i] = append(times[i], r.now)
				return inner.Buttons(w)
			})
		}
	}
	return func(from int) (mean float64) {
		n := min(len(times[0]), len(times[1]))
		for i := from; i < n; i++ {
			mean += float64(times[1][i].Sub(times[0][i])) / float64(match.TickTime) / float64(n-from)
		}
		return mean
	}
}

func TestTimeSyncKeepsThePeersLevel(t *testing.T) {
	for name, test := range map[string]struct {
		peers  int
		link   Conditions
		hertz  float64
		delays [2]int
		from   int // the tick from which it must hold
	}{
		"from the first tick":          {peers: 2, link: fair, hertz: 60},
		"a clock at 56 Hz":             {peers: 2, link: fair, hertz: 56, from: minute / 2},
		"64 Hz on a foul link":         {peers: 2, link: foul, hertz: 64, from: minute / 2},
		"57 Hz, beside three at 60 Hz": {peers: 4, link: fair, hertz: 57, from: minute / 2},
		"unequal input delays":         {peers: 2, link: fair, hertz: 60, delays: [2]int{0, 3}, from: minute / 3},
	} {
		r := newRig(t, test.peers, 2*minute/3, test.link)
		for i, p := range r.players {
			p.delay = test.delays[i%2]
		}
		offset := trueOffset(r, r.players[0], r.players[1])
		r.players[1].clock.skew = test.hertz/60 - 1
		r.start().agree()
		// Level means that both predict equally far, so a delay moves it by half.
		got := offset(test.from) - float64(test.delays[1]-test.delays[0])/2
		if t.Logf("%s: %.2f ticks", name, got); math.Abs(got) > 0.6 {
			t.Errorf("%s: the host is %.2f ticks ahead of level", name, got)
		}
	}
}

func TestAutoDelayFollowsTheLinkAndKeepsEveryPress(t *testing.T) {
	for _, sync := range []rollback.Sync{rollback.Rollback, rollback.Lockstep} {
		r, hands := newRig(t, 2, minute, Conditions{Latency: 2 * ms}), newMasher(2, 3)
		r.setup.Sync = sync
		r.players[0].source = func(sim.Seat) match.Source { return hands }
		var played []sim.Buttons
		r.players[1].change = func(c *match.Config) {
			observe := c.Observe
			c.Observe = func(w *sim.World, tick rewind.Tick) {
				observe(w, tick)
				played = append(played, w.Ring().At(tick).Players[0].Held)
			}
		}
		r.start()
		var delays []int
		for _, r.conditions.Latency = range []time.Duration{2 * ms, 200 * ms, 2 * ms, 35 * ms} {
			r.run(12 * time.Second)
			delays = append(delays, r.players[0].peer.Match().Stats().DelayTicks)
		}
		r.agree()
		if sync == rollback.Rollback && !slices.Equal(delays, []int{0, 3, 0, 1}) || sync == rollback.Lockstep && (delays[1] < 13 || delays[2] > 2) {
			t.Errorf("%s: the delay went %v", sync, delays)
		}
		pressed, played := slices.Compact(hands.history), slices.Compact(played)
		if len(played) < len(pressed)-5 || !slices.Equal(played, pressed[:len(played)]) {
			t.Errorf("%s: %d changes were pressed, and %d others played", sync, len(pressed), len(played))
		}
	}
}

func TestLockstepCoversTheLatencyWithDelay(t *testing.T) {
	for _, peers := range []int{2, 3} {
		r := newRig(t, peers, minute, fair)
		r.setup.Sync = rollback.Lockstep
		if net := r.start().agree()[1].Net; net.Rollbacks > 0 || net.DelayTicks < 5*(peers-1) || net.StalledTicks > minute/100 {
			t.Errorf("%d peers: %d rollbacks, delay %d, %d ticks stalled", peers, net.Rollbacks, net.DelayTicks, net.StalledTicks)
		}
	}
}

func TestUnsyncedWorldsDriftAndNeverRollBack(t *testing.T) {
	r := newRig(t, 2, minute, foul)
	r.setup.Sync = rollback.Unsynced
	r.start().finish()
	host, guest := r.players[0].peer.Result(), r.players[1].peer.Result()
	if host.Outcome != replay.Finished || guest.Outcome != replay.Finished || host.Ticks != minute || guest.Ticks != minute ||
		host.Checksum == guest.Checksum || host.Net.Rollbacks+host.Net.StalledTicks > 0 || host.Kills == 0 || host.Rewinds == 0 {
		t.Errorf("the host ends in %v at %d after %d stalls, and the guest in %v at %d", host.Outcome, host.Ticks, host.Net.StalledTicks, guest.Outcome, guest.Ticks)
	}
}

func TestAPeerFrozenFor30Seconds(t *testing.T) {
	r := newRig(t, 2, minute, fair).start()
	r.run(10 * time.Second)
	r.freeze(r.players[1], 30*time.Second)
	r.run(35 * time.Second)
	before := r.players[0].peer.Match().Stats()
	if net := r.agree()[0].Net; net.StalledTicks != before.StalledTicks || net.StalledTicks > 30*sim.TickRate || math.Abs(before.OffsetTicks) > 8 {
		t.Errorf("%d ticks stalled, %d of them later; an offset of %.1f", net.StalledTicks, net.StalledTicks-before.StalledTicks, before.OffsetTicks)
	}
}

func TestLocalSettingsNeverChangeTheChecksum(t *testing.T) {
	r := newRig(t, 2, minute/2, fair)
	r.setup.Names, r.folder = [sim.MaxSeats]string{"Ping", "Pong"}, t.TempDir()
	r.players[0].delay, r.players[1].delay = 7, 0
	r.players[0].change = func(c *match.Config) { c.Monitor, c.Patient = new(match.Monitor), true }
	r.start().agree()
}
