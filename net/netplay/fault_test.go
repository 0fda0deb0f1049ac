package netplay

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"backpaw/rollback"
)

func flip(seat int) func(*datagram) {
	return func(g *datagram) {
		for i := range g.sections[seat].runs {
			g.sections[seat].runs[i].input ^= 1
		}
	}
}

func speakFor(seat int) func(*datagram) {
	return func(g *datagram) { g.sections[seat] = section{g.newest, []run{{1, 7}}} }
}

func TestAFollowerThatCheatsIsDroppedAndTheOthersPlayOn(t *testing.T) {
	const cheat = 1
	toFellows := func(g *group, tamper func(*datagram)) {
		for fellow := 2; fellow < g.seats; fellow++ {
			g.pipe(cheat, fellow).tamper = tamper
		}
	}
	for name, test := range map[string]struct {
		reason Reason
		do     func(*group)
	}{
		"another's seat":          {ForeignSeat, func(g *group) { g.pipe(cheat, 0).tamper = speakFor(2) }},
		"another's seat in hints": {ForeignSeat, func(g *group) { toFellows(g, speakFor(0)) }},
		"changes its past":        {TwoFaced, func(g *group) { g.pipe(cheat, 0).tamper = flip(cheat) }},
		"false hints":             {TwoFaced, func(g *group) { toFellows(g, flip(cheat)) }},
		"a keeper's message":      {OutOfTurn, func(g *group) { g.link(cheat, 0).send(&g.sessions[cheat].roster) }},
		"a second hello":          {OutOfTurn, func(g *group) { g.link(cheat, 0).send(new(hello)) }},
		"a far epoch":             {OutOfTurn, func(g *group) { g.link(cheat, 0).send(&status{keeps: true, epoch: 9}) }},
		"the keeper's role":       {OutOfTurn, func(g *group) { g.sessions[cheat].claim() }},
		"garbage":                 {Malformed, func(g *group) { _ = g.pipe(cheat, 0).Send([]byte("\xdd\xff\xff\xff\xff")) }},
		"a long datagram":         {Malformed, func(g *group) { g.pipe(cheat, 0).SendDatagram(make([]byte, 1000)) }},
		"a far checksum":          {Malformed, func(g *group) { g.link(cheat, 0).send(&checksum{stint: 1, tick: 60_000}) }},
		"a flood of datagrams": {Flood, func(g *group) {
			for range 2 * floodBurst {
				g.pipe(cheat, 0).SendDatagram(beat)
			}
		}},
		"a flood and a goodbye": {Goodbye, func(g *group) {
			for range maxReads / 2 {
				g.sessions[cheat].SetReady(true)
			}
			g.sessions[cheat].close(nil)
		}},
		"a flood of wishes": {Flood, func(g *group) {
			for range 2 * floodBurst {
				g.sessions[cheat].SetReady(true)
			}
		}},
	} {
		for _, peers := range []int{3, 4} {
			t.Run(fmt.Sprint(name, "/", peers), func(t *testing.T) {
				g := newGroup(t, peers)
				if test.do(g); name == "the keeper's role" {
					for range 10 * TickRate { // it never yields, and says that it has followers
						g.sessions[cheat].gatherUntil = g.now.Add(silenceLimit)
						g.run(1)
					}
				}
				g.finishWithout(cheat, test.reason)
			})
		}
	}
}

func TestOneOfThreeFollowersCannotHaveAnotherDropped(t *testing.T) {
	g := newGroup(t, 4)
	for range 5 {
		g.sessions[1].complain(&complaint{peer: g.sessions[2].self, reason: TwoFaced, tick: 100})
	}
	g.finishWithout(1, 0)
}

func TestAKeeperThatTellsTwoStoriesIsReplaced(t *testing.T) {
	g := newGroup(t, 3)
	keeper := g.sessions[0]
	m := &seal{matchID: keeper.match.id, tick: 10 * checkpointTicks}
	for _, follower := range []int{1, 2} {
		m.digest = uint64(follower)
		m.sign(&keeper.identity)
		g.link(0, follower).send(m)
	}
	g.finishWithout(0, TwoFaced)
}

func TestAFollowerThatIsToldOtherInputsLeavesItsKeeper(t *testing.T) {
	g := newGroup(t, 3)
	from := g.sessions[0].match.engine.Received(0)
	g.pipe(0, 2).tamper = func(d *datagram) { d.sections[0] = section{from, []run{{maxRunLength, 999}}} }
	g.sessions[0].match.input = func(int, bool) rollback.Input { return 0 }
	g.run(2 * TickRate)
	if c := g.sessions[2].contact(g.sessions[0].self); c != nil && c.gone != TwoFaced { // or it has removed it already
		t.Errorf("it takes the keeper for %v", c.gone)
	}
}

func TestAForgedSealDeposesNobody(t *testing.T) {
	g := newGroup(t, 3)
	forged := &seal{matchID: g.sessions[0].match.id, tick: checkpointTicks, digest: 1}
	forged.sign(&g.sessions[1].identity)
	g.link(1, 2).send(forged)
	g.finishWithout(1, 0)
}

func TestOnlyAMemberCanUseADirectLink(t *testing.T) {
	g := newGroup(t, 3)
	guest, fellow := g.sessions[1], g.sessions[2]

	// A stranger with a key of its own.
	stranger, theirs := g.newPipes()
	guest.Attach(theirs)
	g.add(Join(g.config(7))).AttachDialled(stranger, 0)
	// A member's hello, recorded on another connection.
	recorder, _ := g.newPipes()
	replayer, theirs := g.newPipes()
	guest.Attach(theirs)
	_ = replayer.Send(encode(&hello{proofs: fellow.identity.prove(&link{conn: recorder, dialled: true}), admitted: true}))

	g.run(2 * pipeTicks)
	for _, p := range []*pipe{stranger, replayer} {
		for _, parcel := range p.messages {
			if m, _ := decode(parcel.data); !isBye(m) {
				t.Errorf("it was told %+v", m)
			}
		}
		if !p.other.closed {
			t.Error("its link is still open")
		}
	}
	g.finishWithout(len(g.sessions)-1, 0)
}

func isBye(m message) bool {
	last, ok := m.(*bye)
	return ok && len(last.addresses) == 0
}

func TestChatterWithoutInputsHoldsNobodyUp(t *testing.T) {
	mute := func(g *datagram) { g.sections[1].runs = nil }
	g := newGroup(t, 3)
	g.pipe(1, 0).tamper = mute
	if g.run(5 * TickRate); !slices.ContainsFunc(g.events[2], func(e Event) bool { return e.Kind == StoodIn }) {
		t.Error("no bot stood in")
	}

	g = newGroup(t, 2)
	g.pipe(1, 0).tamper = mute
	if g.run(62 * TickRate); g.sessions[0].match.end == nil || g.sessions[0].match.end.Outcome != Timeout {
		t.Errorf("a duel ends in %+v", g.sessions[0].match.end)
	}
}

func TestASurvivorWhoHoldsOtherInputsThanTheNewKeeperEntersAnew(t *testing.T) {
	g := newGroup(t, 3)
	keeper := g.sessions[0]
	// The second survivor gets a bot's inputs for the first's seat, and neither gets the word of that.
	g.pipe(1, 0).tamper = func(d *datagram) { d.sections[1].runs = nil }
	g.pipe(0, 1).losesMessages, g.pipe(0, 2).losesMessages = true, true
	keeper.match.input = func(int, bool) rollback.Input { return 1000 }
	for i := 0; i < 5*TickRate && keeper.roster.standing(g.sessions[1].self) == Playing; i++ {
		g.run(1)
	}
	g.run(10)
	first := g.sessions[2].match
	keeper.links = nil
	if g.finishWithout(0, Silent); g.sessions[2].match == first || !g.sessions[1].Keeps() {
		t.Error("the second kept its world")
	}
}

func TestAPeerThatNeverAcknowledgesGetsSmallDatagrams(t *testing.T) {
	g := newGroup(t, 4)
	for _, s := range g.sessions {
		s.match.input = func(seat int, _ bool) rollback.Input { return rollback.Input(int(s.match.engine.Tick())*257 + seat) }
	}
	g.pipe(1, 0).tamper = func(d *datagram) { d.sections[0].after, d.sections[2].after, d.sections[3].after = 0, 0, 0 }
	largest, to := 0, g.pipe(1, 0)
	for range 10 * TickRate {
		g.run(1)
		for _, parcel := range to.datagrams {
			largest = max(largest, len(parcel.data))
		}
	}
	if last := g.sessions[1].match.confirmed; largest > maxDatagram || largest < roomForMany || last < 10*TickRate {
		t.Errorf("it confirmed %d ticks, from datagrams of up to %d bytes", last, largest)
	}
}

func TestAMatchThatCannotBeOpenedIsToldToBoth(t *testing.T) {
	g, tooNew := newGroup(t, 2), errors.New("too new")
	g.sessions[1].config.Open = func([]byte) (*Match, error) { return nil, tooNew }
	g.sessions[0].Clear()
	if err := g.sessions[0].Start(nil, 0); err != nil {
		t.Fatal(err)
	}
	g.run(TickRate)
	_, err := g.sessions[1].Closed()
	if last := g.events[0][len(g.events[0])-1]; !errors.Is(err, tooNew) || last.Reason != Unplayable || g.sessions[0].roster.InMatch {
		t.Errorf("the guest has %v, and the host heard %+v", err, last)
	}
}
