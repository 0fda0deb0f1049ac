package simlink

import (
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/netplay"
	"backpaw/rewind"
	"backpaw/rollback"
)

func (r *rig) verifyReplays(results ...*match.Result) {
	r.t.Helper()
	for _, result := range results {
		saved, err := replay.Read(result.ReplayPath)
		if err != nil {
			r.t.Fatal(err)
		}
		if end, err := replay.Verify(saved); err != nil || end.Ticks != result.Ticks || end.Checksum != result.Checksum {
			r.t.Errorf("a replay ends in %+v, %v", end, err)
		}
	}
}

func TestEndingADuelAtAnyMomentEndsBothOnOneTick(t *testing.T) {
	for _, sync := range []rollback.Sync{rollback.Rollback, rollback.Lockstep} {
		for _, after := range []time.Duration{400 * ms, 1200 * ms, 1300 * ms, 5 * time.Second} {
			for who := 1; who < 4; who++ { // a bit for each side
				for _, end := range []func(*match.Peer){(*match.Peer).Leave, (*match.Peer).EndMatch} {
					r := newRig(t, 2, minute, fair)
					r.setup.Sync, r.setup.World.Rules.HorizonTicks = sync, 60
					r.start().run(after)
					for i, p := range r.players {
						if who>>i&1 == 1 {
							end(p.peer)
						}
					}
					r.finish()
					host, guest := r.players[0].peer.Result(), r.players[1].peer.Result()
					if host.Outcome != replay.Left || guest.Outcome != replay.Left || host.Ticks != guest.Ticks || host.Checksum != guest.Checksum {
						t.Errorf("%s, %d after %v: %v at %d and %v at %d", sync, who, after, host.Outcome, host.Ticks, guest.Outcome, guest.Ticks)
					}
					if sync == rollback.Rollback && after == 5*time.Second && host.Net.Rollbacks+guest.Net.Rollbacks == 0 {
						t.Errorf("%d ticks had no rollback", host.Ticks)
					}
				}
			}
		}
	}
}

func TestADuelSurvivesAnOutageOfAMinute(t *testing.T) {
	r := newRig(t, 2, minute/2, fair).start()
	r.run(10 * time.Second)
	r.outage(r.players[1], 57*time.Second)
	r.agree()

	r = newRig(t, 2, minute, fair).start()
	r.run(10 * time.Second)
	r.down[1][0] = true
	r.finish()
	if host, guest := r.players[0].peer.Result(), r.players[1].peer.Result(); host.Outcome != replay.Timeout || guest.Outcome != replay.Timeout {
		t.Errorf("a lasting one-way outage ended in %v and %v", host.Outcome, guest.Outcome)
	}
}

func TestTheOneWhoIsLeftGoesOnWithABot(t *testing.T) {
	for leaver := range 2 {
		r := newRig(t, 2, minute/2, fair)
		stays := r.players[1-leaver]
		r.folder, stays.change = t.TempDir(), func(c *match.Config) { c.Patient = true }
		r.start().run(10 * time.Second)
		r.players[leaver].peer.Leave()
		r.await("the other to be asked", 5*time.Second, stays.peer.IsDeserted)
		stays.peer.GoOn()
		result := r.agree(stays)[0]
		if r.verifyReplays(result); result.Last.Players[leaver].Kills <= r.players[leaver].peer.Result().Last.Players[leaver].Kills {
			t.Error("the bot did nothing")
		}
	}
}

func TestARejoinedGuestCanRewindToBeforeTheBreak(t *testing.T) {
	r := newRig(t, 2, minute, fair)
	host, guest := r.players[0], r.players[1]
	guest.source = func(sim.Seat) match.Source {
		return sourceFunc(func(w *sim.World) sim.Buttons { return sim.Left << (w.Ring().Newest() / 45 % 2) })
	}
	var pandas []sim.Body
	host.change = func(c *match.Config) {
		observe := c.Observe
		c.Observe = func(w *sim.World, tick rewind.Tick) {
			observe(w, tick)
			pandas = append(pandas, w.Ring().At(tick).Bodies[1])
		}
	}
	r.start().run(8 * time.Second)
	broken := len(pandas)
	guest.kill()
	guest.source = func(sim.Seat) match.Source { return sourceFunc(func(*sim.World) sim.Buttons { return sim.Rewind }) }
	r.run(5 * time.Second)
	r.launch(guest)
	r.agree()
	target := pandas[broken-30]
	if !slices.ContainsFunc(pandas[broken:], func(p sim.Body) bool { return p.Time.Mode == rewind.Rewinding && p.Life == target.Life }) {
		t.Error("the panda never went back to where it was before the break")
	}
}

func TestABotStandsInAfter3SecondsAndTheGuestKeepsItsWorld(t *testing.T) {
	r := newRig(t, 3, minute/2, fair).start()
	host, guest := r.players[0], r.players[2]
	r.run(8 * time.Second)
	r.unplug(guest, true)
	if r.runUntil(2900*ms, func() bool { return host.count(netplay.StoodIn) > 0 }) {
		t.Error("it came too soon")
	}
	r.await("the bot", 400*ms, func() bool { return host.count(netplay.StoodIn) > 0 })
	r.run(5 * time.Second)
	r.unplug(guest, false)
	if r.agree(); len(guest.ends) != 1 || !guest.peer.Match().Holds(2) {
		t.Errorf("the guest made %d worlds, and has its seat: %v", len(guest.ends), guest.peer.Match().Holds(2))
	}
}

func TestTheLowestSeatTakesOverAndNoSurvivorLosesATick(t *testing.T) {
	for late := 1; late < 4; late++ {
		r := newRig(t, 4, minute/3, fair).start()
		r.run(8 * time.Second)
		// One survivor holds less of the keeper's inputs than the others.
		r.down[0][late] = true
		r.run(500 * ms)
		r.players[0].kill()
		r.agree()
		for _, p := range r.players[1:] {
			if roster := p.peer.Roster(); len(p.ends) != 1 || roster.Epoch != 1 || roster.Keeper != r.players[1].peer.Self() {
				t.Errorf("machine %d made %d worlds, and ends under member %d in epoch %d", p.index, len(p.ends), roster.Keeper, roster.Epoch)
			}
		}
	}
}

func TestWithoutDirectLinksARestartedHostGathersAllAgain(t *testing.T) {
	r := newRig(t, 4, minute/2, fair)
	r.cutDirectLinks()
	r.start().run(8 * time.Second)
	r.players[0].kill()
	r.run(5 * time.Second)
	r.launch(r.players[0])
	if r.agree(); !r.players[0].peer.Keeps() {
		t.Error("the host isn't the keeper")
	}
}

func TestHalvesBecomeTwoMatches(t *testing.T) {
	r := newRig(t, 4, minute/2, fair)
	r.folder = t.TempDir()
	r.start().run(8 * time.Second)
	for a := range 4 {
		for b := range 4 {
			r.down[a][b] = a%2 != b%2
		}
	}
	r.run(10 * time.Second)
	r.down = [maxMachines][maxMachines]bool{}
	even, odd := r.agree(r.players[0], r.players[2]), r.agree(r.players[1], r.players[3])
	if r.verifyReplays(even[1], odd[1]); even[0].Checksum == odd[0].Checksum {
		t.Error("the halves played the same match")
	}
}

func TestASpectatorWhoHearsNothingCostsNothing(t *testing.T) {
	r := newRig(t, 2, 2*minute, fair)
	spectator := r.add(0)
	r.start()
	r.down[0][spectator.index] = true
	if net := r.agree(r.players[:2]...)[0].Net; net.StalledTicks > 0 {
		t.Errorf("%d ticks stalled", net.StalledTicks)
	}
}

// corrupt changes one peer's world, once.
func corrupt(p *player, planted rewind.Tick) {
	p.change = func(c *match.Config) {
		observe := c.Observe
		p.change, c.Observe = nil, func(w *sim.World, tick rewind.Tick) {
			for at := tick; tick == planted && at <= w.Ring().Newest(); at++ {
				w.Ring().At(at).Bodies[1].MaxHealth++
			}
			observe(w, tick)
		}
	}
}

func TestADesyncStopsADuelAndNamesTheField(t *testing.T) {
	for _, last := range []rewind.Tick{minute, 1250} { // before the next checkpoint
		r := newRig(t, 2, last, fair)
		corrupt(r.players[1], 1234)
		r.start().finish()
		for _, p := range r.players {
			result := p.peer.Result()
			if result.Outcome != replay.Desync || result.Ticks > 1234+2*sim.TickRate || !strings.Contains(result.Reason, "tick 1234, in body 1 (panda), field MaxHealth") {
				t.Errorf("%v at tick %d: %s", result.Outcome, result.Ticks, result.Reason)
			}
		}
	}
}

func TestADesyncAmongMoreNamesTheOddOneOutWhoEntersAnew(t *testing.T) {
	for _, peers := range []int{3, 4} {
		for _, odd := range []int{0, 2} { // the keeper, and a guest
			r := newRig(t, peers, minute/2, fair)
			r.folder = t.TempDir()
			corrupt(r.players[odd], 500)
			r.verifyReplays(r.start().agree()[odd])
			for _, p := range r.players {
				named := slices.DeleteFunc(p.events, func(e netplay.Event) bool { return e.Kind != netplay.OddOneOut })
				if len(named) != 1 || named[0].Peer != r.players[odd].peer.Self() || len(p.ends) > 1 != (p.index == odd) || !p.peer.Match().Holds(p.index) {
					t.Errorf("%d peers, of which %d is odd: machine %d heard %+v, and made %d worlds", peers, odd, p.index, named, len(p.ends))
				}
			}
		}
	}
}
