package simlink

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
	"backpaw/rollback"
)

const (
	ms     = time.Millisecond
	minute = 60 * sim.TickRate
)

var (
	fair = Conditions{Latency: 80 * ms, Jitter: 5 * ms, Loss: 0.02}
	foul = Conditions{Latency: 480 * ms, Jitter: 30 * ms, Loss: 0.1}
)

func TestFullSpeedAt480msEvenWhenMashing(t *testing.T) {
	for _, mash := range []bool{false, true} {
		config := practice(t, 2*minute, foul)
		if mash {
			config.Guest.Sources[match.GuestSeat] = newMasher(1, 1)
		}
		host, guest := newRig(t, config).agree()
		for _, net := range []match.NetStats{host.Net, guest.Net} {
			if net.StalledTicks > 2*minute/200 || net.DelayTicks > 3 {
				t.Errorf("mashing %v: %d ticks stalled at delay %d", mash, net.StalledTicks, net.DelayTicks)
			}
		}
	}
}

// trueOffset has both sides note when each tick is first simulated. It returns
// a function for how many ticks the host was ahead, on average, from a tick on.
func trueOffset(r *rig, config *Config) func(from int) float64 {
	var times [2][]time.Time
	for seat, side := range []*match.Config{&config.Host, &config.Guest} {
		inner := side.Sources[seat]
		side.Sources[seat] = sourceFunc(func(w *sim.World) sim.Buttons {
			times[seat] = append(times[seat], r.now)
			return inner.Buttons(w)
		})
	}
	return func(from int) (mean float64) {
		n := min(len(times[0]), len(times[1]))
		for i := from; i < n; i++ {
			mean += float64(times[1][i].Sub(times[0][i])) / float64(match.TickTime) / float64(n-from)
		}
		return mean
	}
}

type sourceFunc func(*sim.World) sim.Buttons

func (f sourceFunc) Buttons(w *sim.World) sim.Buttons { return f(w) }

func TestTimeSyncKeepsThePeersLevel(t *testing.T) {
	for name, test := range map[string]struct {
		link      Conditions
		skew      float64
		lateStart time.Duration
		delays    [2]int
		from      int // the tick from which it must hold
	}{
		"from the first tick":      {link: fair},
		"clocks 2% apart":          {link: fair, skew: 0.02, from: minute / 3},
		"2% apart on a foul link":  {link: foul, skew: -0.02, from: minute / 3},
		"a guest that starts late": {link: fair, lateStart: 2500 * ms, from: minute / 3},
		"unequal input delays":     {link: fair, delays: [2]int{0, 3}, from: minute / 3},
	} {
		config, r := practice(t, minute, test.link), new(rig)
		config.Host.InputDelay, config.Guest.InputDelay = test.delays[0], test.delays[1]
		offset := trueOffset(r, &config)
		*r = *newRig(t, config)
		r.guest.clock.skew = test.skew
		r.run(200 * ms)
		r.outage(test.lateStart, true, true)
		r.agree()
		// Level means that both predict equally far, so a delay moves it by half.
		got := offset(test.from) - float64(test.delays[1]-test.delays[0])/2
		if t.Logf("%s: %.2f ticks", name, got); math.Abs(got) > 0.5 {
			t.Errorf("%s: the host is %.2f ticks ahead of level", name, got)
		}
	}
}

func TestAutoDelayFollowsTheLinkAndKeepsEveryPress(t *testing.T) {
	for _, sync := range []rollback.Sync{rollback.Rollback, rollback.Lockstep} {
		config := practice(t, minute, Conditions{Latency: 2 * ms})
		config.Host.Setup.Sync = sync
		hands := newMasher(2, 3)
		config.Host.Sources[match.HostSeat] = hands
		var played []sim.Buttons
		config.Guest.Observe = func(w *sim.World, tick rewind.Tick) {
			played = append(played, w.Ring().At(tick).Players[match.HostSeat].Held)
		}
		r := newRig(t, config)
		var delays []int
		for _, latency := range []time.Duration{2 * ms, 200 * ms, 2 * ms, 35 * ms} {
			r.host.port.out.Latency, r.guest.port.out.Latency = latency, latency
			r.run(12 * time.Second)
			delays = append(delays, r.Host().Stats().DelayTicks)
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
	config := practice(t, minute, fair)
	config.Host.Setup.Sync = rollback.Lockstep
	if host, _ := newRig(t, config).agree(); host.Net.Rollbacks > 0 || host.Net.DelayTicks < 5 || host.Net.StalledTicks > minute/100 {
		t.Errorf("%d rollbacks, delay %d, %d ticks stalled", host.Net.Rollbacks, host.Net.DelayTicks, host.Net.StalledTicks)
	}
}

func TestUnsyncedWorldsDriftAndNeverRollBack(t *testing.T) {
	config := practice(t, minute, foul)
	config.Host.Setup.Sync = rollback.Unsynced
	host, guest := newRig(t, config).finish()
	if host.Outcome != replay.Finished || guest.Outcome != replay.Finished || host.Ticks != minute || guest.Ticks != minute ||
		host.Checksum == guest.Checksum || host.Net.Rollbacks+host.Net.StalledTicks > 0 || host.Kills == 0 || host.Rewinds == 0 {
		t.Errorf("host %+v\nguest %+v", host, guest)
	}
}

func TestAPeerFrozenFor30Seconds(t *testing.T) {
	r := newRig(t, practice(t, minute, fair))
	r.run(10 * time.Second)
	r.freeze(&r.guest, 30*time.Second)
	r.run(3 * time.Second)
	stalled, offset := r.Host().Stats().StalledTicks, r.Host().Stats().OffsetTicks
	if host, _ := r.agree(); host.Net.StalledTicks != stalled || stalled > 30*sim.TickRate || math.Abs(offset) > 8 {
		t.Errorf("%d ticks stalled, %d of them later; an offset of %.1f", host.Net.StalledTicks, host.Net.StalledTicks-stalled, offset)
	}
}

func TestLeavingAtAnyMomentEndsBothOnOneTick(t *testing.T) {
	for _, sync := range []rollback.Sync{rollback.Rollback, rollback.Lockstep} {
		for _, after := range []time.Duration{100 * ms, 1200 * ms, 1300 * ms, 20 * time.Second} {
			for _, who := range []string{"host", "guest", "host guest"} {
				config := practice(t, minute, fair)
				config.Host.Setup.Sync = sync
				r := newRig(t, config)
				if r.run(after + 20*ms); strings.Contains(who, "host") {
					r.Host().Leave()
				}
				if strings.Contains(who, "guest") {
					r.Guest().Leave()
				}
				host, guest := r.finish()
				if host.Outcome != replay.Left || guest.Outcome != replay.Left || host.Ticks != guest.Ticks || host.Checksum != guest.Checksum {
					t.Errorf("%s, %s after %v: %v at %d and %v at %d", sync, who, after, host.Outcome, host.Ticks, guest.Outcome, guest.Ticks)
				}
			}
		}
	}
}

func TestAnOutageIsSurvivedForAMinute(t *testing.T) {
	r := newRig(t, practice(t, minute, fair))
	r.run(10 * time.Second)
	r.outage(59*time.Second, true, true)
	r.agree()

	for _, after := range []time.Duration{150 * ms, 10 * time.Second} { // the first is before tick 1
		r = newRig(t, practice(t, minute, fair))
		r.run(after)
		r.cut(false, true)
		if host, guest := r.finish(); host.Outcome != replay.Timeout || guest.Outcome != replay.Timeout {
			t.Errorf("a lasting one-way outage after %v ended in %v and %v", after, host.Outcome, guest.Outcome)
		}
	}
}

func TestTheOneWhoIsLeftGoesOnWithABot(t *testing.T) {
	config := practice(t, minute, fair)
	config.Guest.Patient = true
	folder := t.TempDir()
	config.Guest.Record = func(h setup.Match) (*replay.Writer, error) { return replay.CreateIn(folder, h) }
	r := newRig(t, config)
	r.run(10 * time.Second)
	r.Host().Leave()
	if r.run(5 * time.Second); !r.Guest().PartnerGone() {
		t.Fatal("the guest isn't waiting")
	}
	r.Guest().GoOn(func(seat int) match.Source { return botSide(config.Host.Setup, sim.Seat(seat)).Sources[seat] })
	host, guest := r.finish()
	saved, err := replay.Read(guest.ReplayPath)
	if err != nil {
		t.Fatal(err)
	}
	if end, err := replay.Verify(saved); err != nil || end.Ticks != minute || guest.Outcome != replay.Finished ||
		guest.Last.Players[match.HostSeat].Kills <= host.Last.Players[match.HostSeat].Kills {
		t.Errorf("the guest ended in %v, and its replay in %+v, %v", guest.Outcome, end, err)
	}
}

func TestARejoinedGuestCanRewindToBeforeTheBreak(t *testing.T) {
	config := practice(t, minute, fair)
	runner := sourceFunc(func(w *sim.World) sim.Buttons { return sim.Left << (w.Ring().Newest() / 45 % 2) })
	config.Guest.Sources[match.GuestSeat] = runner
	var pandas []sim.Body
	config.Host.Observe = func(w *sim.World, tick rewind.Tick) {
		pandas = append(pandas, w.Ring().At(tick).Bodies[match.GuestSeat])
	}
	r := newRig(t, config)
	r.run(8 * time.Second)
	broken := len(pandas)
	config.Guest.Sources[match.GuestSeat] = sourceFunc(func(*sim.World) sim.Buttons { return sim.Rewind })
	r.restartGuest(5*time.Second, config.Guest)
	r.agree()
	target := pandas[broken-30]
	if !slices.ContainsFunc(pandas[broken:], func(p sim.Body) bool { return p.Time.Mode == rewind.Rewinding && p.Life == target.Life }) {
		t.Error("the panda never went back to where it was before the break")
	}
}

func TestASpectatorWhoHearsNothingCostsNothing(t *testing.T) {
	alone, _ := newRig(t, practice(t, 10*minute, fair)).agree()
	r := newRig(t, practice(t, 10*minute, fair))
	r.addSpectator(match.Config{})
	r.feed.out.down, r.spectator = true, nil
	watched, _ := r.agree()
	if watched.Checksum != alone.Checksum || watched.Net != alone.Net || r.feed.Queued() > 40<<10 {
		t.Errorf("the match changed, or %d bytes piled up", r.feed.Queued())
	}
}

func TestADesyncStopsBothAndNamesTheField(t *testing.T) {
	const planted = 1234
	config := practice(t, minute, fair)
	folder := t.TempDir()
	config.Host.Record = func(h setup.Match) (*replay.Writer, error) { return replay.CreateIn(folder, h) }
	config.Guest.Record = config.Host.Record
	config.Guest.Observe = func(w *sim.World, tick rewind.Tick) {
		for at := tick; tick == planted && at <= w.Ring().Newest(); at++ {
			w.Ring().At(at).Bodies[1].MaxHealth++
		}
	}
	host, guest := newRig(t, config).finish()
	for _, result := range []*match.Result{host, guest} {
		_, err := replay.Read(result.ReplayPath)
		if result.Outcome != replay.Desync || err != nil || result.Ticks > planted+2*sim.TickRate ||
			!strings.Contains(result.Reason, "tick 1234, in body 1 (panda), field MaxHealth") {
			t.Errorf("%v at tick %d: %s; the replay: %v", result.Outcome, result.Ticks, result.Reason, err)
		}
	}
}

func TestLocalSettingsNeverChangeTheChecksum(t *testing.T) {
	config := practice(t, minute, fair)
	config.Host.Setup.Names = [sim.MaxSeats]string{"Ping", "Pong"}
	config.Host.InputDelay, config.Host.Monitor, config.Host.Patient = 7, new(match.Monitor), true
	config.Host.Record = func(h setup.Match) (*replay.Writer, error) { return replay.CreateIn(t.TempDir(), h) }
	config.Guest.InputDelay = 0
	newRig(t, config).agree()
}
