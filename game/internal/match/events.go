package match

import (
	"slices"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
	"backpaw/rollback"
)

// maxEventShift is how many ticks a rollback may move an event and have it
// still count as the same one.
const maxEventShift = 10

// eventFilter lets each event through once, however often rollbacks repeat it.
//
// A rollback disowns the events after its starting point. When the simulation
// then reports one like them, that is the same event again, and it takes their
// place in silence. So two real punches in quick succession both sound.
type eventFilter struct {
	bySlot [][]toldEvent
	tick   rewind.Tick // of the last step
}

type toldEvent struct {
	tick     rewind.Tick
	kind     sim.EventKind
	body     sim.Ref
	disowned bool
}

// appendNew appends those of one step's events that nobody has been told of.
func (f *eventFilter) appendNew(dst []sim.Event, tick rewind.Tick, events []sim.Event) []sim.Event {
	if tick <= f.tick {
		f.disownFrom(tick)
	}
	f.tick = tick
	for _, event := range events {
		if f.isNew(event) {
			dst = append(dst, event)
		}
	}
	return dst
}

func (f *eventFilter) disownFrom(tick rewind.Tick) {
	for _, told := range f.bySlot {
		for i := range told {
			told[i].disowned = told[i].disowned || told[i].tick >= tick
		}
	}
}

func (f *eventFilter) isNew(event sim.Event) bool {
	slot := int(event.Body.Slot)
	for len(f.bySlot) <= slot {
		f.bySlot = append(f.bySlot, nil)
	}
	told := slices.DeleteFunc(f.bySlot[slot], func(t toldEvent) bool {
		return f.tick-t.tick > rollback.MaxWindow+maxEventShift
	})
	same := slices.IndexFunc(told, func(t toldEvent) bool { return t.disowned && t.matches(event) })
	if same >= 0 {
		told = slices.Delete(told, same, same+1)
	}
	f.bySlot[slot] = append(told, toldEvent{tick: event.Tick, kind: event.Kind, body: event.Body})
	return same < 0
}

func (t toldEvent) matches(event sim.Event) bool {
	if t.kind != event.Kind || t.body != event.Body {
		return false
	}
	switch event.Kind {
	case sim.Spawned, sim.Popped, sim.Burst, sim.Scored, sim.EchoBorn, sim.PickedUp, sim.WaveStarted, sim.WaveCleared,
		sim.RoundStarted, sim.RoundEnded, sim.MatchEnded:
		return true // these can't happen twice, so any shift is the same event
	default:
		return max(t.tick-event.Tick, event.Tick-t.tick) <= maxEventShift
	}
}
