package rollback

import "backpaw/rewind"

// queueLength covers MaxLead ticks on each side of the confirmed tick.
const queueLength = 2 * MaxLead

// maxBacklog is how many ticks an unsynced player's inputs may wait their turn.
const maxBacklog = 8

type entry struct {
	tick  rewind.Tick
	input Input
}

// queue holds one player's inputs, which may arrive in any order.
type queue struct {
	slots    [queueLength]entry
	hints    [queueLength]entry
	received rewind.Tick // every input up to this tick is known
	highest  rewind.Tick // no input after this tick is known
	hinted   rewind.Tick // nor hinted at, after this one
	applied  rewind.Tick // the last input that an unsynced session used
}

func (q *queue) get(tick rewind.Tick) (Input, bool) {
	if tick <= 0 {
		return 0, false
	}
	slot := q.slots[tick%queueLength]
	if slot.tick != tick {
		return 0, false
	}
	return slot.input, true
}

func (q *queue) put(tick rewind.Tick, input Input) {
	slot := &q.slots[tick%queueLength]
	slot.tick, slot.input = tick, input
	q.highest = max(q.highest, tick)
	for q.slots[(q.received+1)%queueLength].tick == q.received+1 {
		q.received++
	}
}

// heard returns the input of a tick, if it is known or hinted at.
func (q *queue) heard(tick rewind.Tick) (Input, bool) {
	if input, known := q.get(tick); known {
		return input, true
	}
	hint := q.hints[tick%queueLength]
	return hint.input, hint.tick == tick
}

// latest returns the newest input that has arrived for a tick up to now. When
// several arrive together it stops short of undoing a change, so that a tap
// still lasts a tick.
func (q *queue) latest(now rewind.Tick, held Input) Input {
	last := min(q.received, now)
	var changed Input
	for ; q.applied < last; q.applied++ {
		next, _ := q.get(q.applied + 1)
		if (next^held)&changed != 0 && last-q.applied <= maxBacklog {
			break
		}
		changed |= next ^ held
		held = next
	}
	return held
}
