package match

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/sim"
)

func TestEachEventIsToldOnce(t *testing.T) {
	// A pass simulates the ticks from one to another, with the event on some of them.
	type pass struct {
		from, to tick
		on       []tick
	}
	for name, test := range map[string]struct {
		kind   sim.EventKind
		passes []pass
		want   []tick
	}{
		"repeated":                 {sim.Hit, []pass{{1, 9, []tick{5}}, {3, 9, []tick{5}}, {1, 9, []tick{5}}}, []tick{5}},
		"moved earlier":            {sim.Hit, []pass{{1, 9, []tick{7}}, {2, 9, []tick{3}}}, []tick{7}},
		"moved past the present":   {sim.Hit, []pass{{1, 9, []tick{8}}, {5, 9, nil}, {10, 20, []tick{12}}}, []tick{8}},
		"first made by a rollback": {sim.Hit, []pass{{1, 9, nil}, {2, 9, []tick{4}}, {2, 9, []tick{4}}}, []tick{4}},
		"twice in quick order":     {sim.Hit, []pass{{1, 9, []tick{3, 6}}, {1, 9, []tick{3, 6}}}, []tick{3, 6}},
		"a second, by a rollback":  {sim.Hit, []pass{{1, 9, []tick{3}}, {5, 9, []tick{6}}}, []tick{3, 6}},
		"undone, then much later":  {sim.Hit, []pass{{1, 9, []tick{3}}, {1, 40, []tick{30}}}, []tick{3, 30}},
		"a pop, much later":        {sim.Popped, []pass{{1, 9, []tick{3}}, {1, 40, []tick{30}}}, []tick{3}},
	} {
		var filter eventFilter
		var told []tick
		for _, p := range test.passes {
			for at := p.from; at <= p.to; at++ {
				var events []sim.Event
				if slices.Contains(p.on, at) {
					events = append(events, sim.Event{Tick: at, Kind: test.kind, Body: sim.Ref{Slot: 4}})
				}
				for _, event := range filter.appendNew(nil, at, events) {
					told = append(told, event.Tick)
				}
			}
		}
		if !slices.Equal(told, test.want) {
			t.Errorf("%s: told of ticks %v, want %v", name, told, test.want)
		}
	}
}
