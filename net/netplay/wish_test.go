package netplay

import (
	"slices"
	"testing"
)

func TestANameTakenDuringAnOutageReachesEveryone(t *testing.T) {
	g := newGroup(t, 3)
	cut := g.pipe(1, 0)
	cut.closed, cut.other.closed = true, true
	g.run(3)
	g.sessions[1].SetName(" Zed\n")
	g.run(20)
	g.connect(g.sessions[1], g.sessions[0])
	g.run(3 * TickRate)
	for i, s := range g.sessions {
		if name := s.roster.Member(g.sessions[1].self).Name; name != "Zed" {
			t.Errorf("peer %d has %q", i, name)
		}
	}
}

func TestMashedNotesAreThinnedAndCostNoSeat(t *testing.T) {
	const seconds = 15
	g := newGroup(t, 3)
	for range seconds * TickRate {
		g.sessions[1].Say([]byte{1})
		g.run(1)
	}
	if heard := len(slices.DeleteFunc(slices.Clone(g.events[2]), func(e Event) bool { return e.Kind != Said })); heard < 2*seconds || heard > 2*seconds+noteBurst {
		t.Errorf("%d were heard", heard)
	}
	g.finishWithout(1, 0)
}
