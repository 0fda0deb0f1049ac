package lagfilter

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

func TestEachEventIsToldOnce(t *testing.T) {
	// A pass simulates the ticks from one to another, with the event on some of them, and then shows a frame.
	type pass struct {
		from, to tick
		on       []tick
	}
	for name, test := range map[string]struct {
		kind         sim.EventKind
		age          int32
		passes       []pass
		told, undone []tick
	}{
		"repeated":                  {sim.Hit, 0, []pass{{1, 9, []tick{5}}, {3, 9, []tick{5}}, {1, 9, []tick{5}}}, []tick{5}, nil},
		"moved earlier":             {sim.Hit, 0, []pass{{1, 9, []tick{7}}, {2, 9, []tick{3}}}, []tick{7}, nil},
		"moved past the present":    {sim.Hit, 0, []pass{{1, 9, []tick{8}}, {5, 9, nil}, {10, 20, []tick{12}}}, []tick{8}, nil},
		"first made by a rollback":  {sim.Hit, 0, []pass{{1, 9, nil}, {2, 9, []tick{4}}, {2, 9, []tick{4}}}, []tick{4}, nil},
		"twice in quick order":      {sim.Hit, 0, []pass{{1, 9, []tick{3, 6}}, {1, 9, []tick{3, 6}}}, []tick{3, 6}, nil},
		"a second, by a rollback":   {sim.Hit, 0, []pass{{1, 9, []tick{3}}, {5, 9, []tick{6}}}, []tick{3, 6}, nil},
		"undone, then much later":   {sim.Hit, 0, []pass{{1, 9, []tick{3}}, {1, 40, []tick{30}}}, []tick{3, 30}, nil},
		"a pop, moved far":          {sim.Popped, 0, []pass{{1, 9, []tick{3}}, {1, 40, []tick{30}}}, []tick{3}, nil},
		"a pop, seen to be undone":  {sim.Popped, 0, []pass{{1, 9, []tick{3}}, {1, 20, nil}, {21, 40, []tick{30}}}, []tick{3, 30}, []tick{3}},
		"a wound, undone":           {sim.Wounded, 0, []pass{{1, 20, []tick{3}}, {1, 20, nil}, {21, 22, nil}}, []tick{3}, []tick{3}},
		"not yet reached":           {sim.Hit, 20, []pass{{1, 24, []tick{5}}}, nil, nil},
		"reached":                   {sim.Hit, 20, []pass{{1, 24, []tick{5}}, {25, 25, nil}}, []tick{5}, nil},
		"undone before it was seen": {sim.Wounded, 20, []pass{{1, 24, []tick{5}}, {2, 60, nil}}, nil, nil},
		"a verdict, unconfirmed":    {sim.RoundEnded, 0, []pass{{1, 9, []tick{5}}}, nil, nil},
		"a verdict, confirmed":      {sim.RoundEnded, 0, []pass{{1, 9, []tick{4}}}, []tick{4}, nil},
	} {
		var all events
		var news News
		ref := sim.Ref{Slot: 4}
		bodies := &registry{bodies: []*body{{ref: ref, clock: clock{age: fixed.FromInt(test.age)}}}}
		for _, p := range test.passes {
			for at := p.from; at <= p.to; at++ {
				var heard []sim.Event
				if slices.Contains(p.on, at) {
					heard = append(heard, sim.Event{Tick: at, Kind: test.kind, Body: ref})
				}
				all.hear(at, heard, bodies)
			}
			all.release(Viewpoint{Tick: p.to, Confirmed: 4}, bodies, &news)
		}
		if told, undone := ticksOf(news.Events), ticksOf(news.Undone); !slices.Equal(told, test.told) || !slices.Equal(undone, test.undone) {
			t.Errorf("%s: told of ticks %v and took back %v, want %v and %v", name, told, undone, test.told, test.undone)
		}
	}
}

func ticksOf(events []sim.Event) (ticks []tick) {
	for _, event := range events {
		ticks = append(ticks, event.Tick)
	}
	return ticks
}

func TestAKillWithOtherPointsIsToldAnew(t *testing.T) {
	var slime body
	var news News
	for _, points := range []int32{60, 60, 20} {
		if event := (sim.Event{Tick: 5, Kind: sim.Scored, Amount: points}); slime.tell(event, &news) {
			news.Events = append(news.Events, event)
		}
		slime.disownFrom(1)
	}
	if len(news.Events) != 2 || news.Events[1].Amount != 20 || !slices.Equal(news.Undone, news.Events[:1]) {
		t.Errorf("the news is %+v", news)
	}
}
