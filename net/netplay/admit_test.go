package netplay

import (
	"slices"
	"testing"
	"time"
)

// watchLoneHost returns a host who plays with a bot, and a spectator.
func watchLoneHost(t *testing.T) *group {
	g := emptyGroup(t, 2)
	host, config := g.add(Host(g.config(0), Table{Seats: 2, Bots: 1})), g.config(1)
	config.Seats = 0
	g.connect(g.add(Join(config)), host)
	g.run(15)
	if err := host.Start(nil, 0); err != nil {
		t.Fatal(err)
	}
	g.run(2 * TickRate)
	return g
}

// chatter keeps a pipe alive for a while, with nobody behind it.
func (g *group) chatter(p *pipe, length time.Duration) {
	for range length / beatInterval {
		p.SendDatagram(beat)
		g.run(TickRate / 4)
	}
}

func TestOneKeyOnTwoLinksIsOneMember(t *testing.T) {
	for _, crossed := range []bool{false, true} {
		g := newGroup(t, 3)
		id := newIdentity(g.config(7))
		for _, dials := range []bool{true, !crossed} {
			a, b := g.newPipes()
			if dials {
				g.sessions[0].Attach(b)
			} else {
				g.sessions[0].AttachDialled(b, 0)
			}
			_ = a.Send(encode(&hello{proofs: id.prove(&link{conn: a, dialled: dials})}))
			_ = a.Send(encode(&follow{number: 1}))
		}
		if g.run(3 * TickRate); !g.sessions[0].Keeps() || len(g.sessions[1].roster.Members) != 4 {
			t.Errorf("the members are %+v", g.sessions[1].roster.Members)
		}
	}
}

func TestANewcomersSecondDialCostsItNoNews(t *testing.T) {
	for apart := range 4 * pipeTicks {
		g := emptyGroup(t, 2)
		host, guest := g.add(Host(g.config(0), Table{Seats: 2})), g.add(Join(g.config(1)))
		g.connect(guest, host)
		for tick := range TickRate {
			if tick == apart {
				g.connect(guest, host)
			}
			if g.run(1); len(host.contacts) > 0 {
				host.announce(host.roster.Member(host.self), Event{Kind: Said})
			}
		}
		if g.run(2 * pipeTicks); len(g.events[0]) == 0 || len(g.events[1]) != len(g.events[0]) {
			t.Errorf("with dials %d ticks apart it heard %d of %d events", apart, len(g.events[1]), len(g.events[0]))
		}
	}
}

func TestASpectatorWhoClaimsTheRoleIsDropped(t *testing.T) {
	g := watchLoneHost(t)
	g.link(1, 0).send(&status{keeps: true, epoch: 1})
	spectator := g.pipe(1, 0)
	g.sessions = g.sessions[:1]
	g.chatter(spectator, 2*rivalLimit)
	if !g.sessions[0].Keeps() || !slices.ContainsFunc(g.events[0], func(e Event) bool { return e.Reason == OutOfTurn }) {
		t.Errorf("the host heard %+v", g.events[0])
	}
}

func TestANewcomerFollowsNoKeeperThatItDidNotDial(t *testing.T) {
	g := watchLoneHost(t)
	newcomer := g.add(Join(g.config(2)))
	a, b := g.newPipes()
	newcomer.Attach(b)
	g.sessions[0].AttachDialled(a, 0)
	if g.run(2 * TickRate); newcomer.Self() != 0 {
		t.Error("it has joined")
	}
}

func TestANewcomerGivesUpOnAKeeperThatNeverAnswers(t *testing.T) {
	g := emptyGroup(t, 2)
	newcomer, id := g.add(Join(g.config(1))), newIdentity(g.config(0))
	a, keeper := g.newPipes()
	newcomer.AttachDialled(a, 0)
	_ = keeper.Send(encode(&hello{proofs: id.prove(&link{conn: keeper})}))
	_ = keeper.Send(encode(&status{keeps: true}))
	g.chatter(keeper, lobbyLimit+time.Second)
	if _, why := newcomer.Closed(); why == nil || why.Reason != Silent {
		t.Errorf("it is closed by %v", why)
	}
}

func TestANewKeeperDropsAMatchThatLacksTheRostersSeats(t *testing.T) {
	g := newGroup(t, 3)
	lie := g.sessions[0].Roster()
	lie.Seats = append(lie.Seats, Seat{Holder: g.sessions[2].self})
	g.sessions[0].broadcast(&lie)
	g.run(5)
	g.pipe(0, 1).closed, g.pipe(0, 2).closed = true, true
	g.sessions = g.sessions[1:]
	if g.run(5 * TickRate); !g.sessions[0].Keeps() || g.sessions[1].roster.InMatch {
		t.Errorf("the roster is %+v", g.sessions[1].roster)
	}
}
