package lagfilter

import (
	"slices"

	"backpaw/game/internal/rules/sim"
)

// News is what has happened in the picture.
type News struct {
	// Events come once each, whatever the rollbacks, as their bodies are seen to reach them.
	Events []sim.Event
	// Undone holds the wounds and kills among earlier Events that a rollback has taken back, or given other points.
	Undone []sim.Event
}

// Clear empties the news, and keeps its memory.
func (n *News) Clear() { n.Events, n.Undone = n.Events[:0], n.Undone[:0] }

// Add appends other news.
func (n *News) Add(other *News) {
	n.Events, n.Undone = append(n.Events, other.Events...), append(n.Undone, other.Undone...)
}

// events holds each event until its body's age allows, and lets it through once.
//
// A rollback drops what still waits after its starting point, and disowns what
// has been told. When the simulation then reports one like it, that is the same
// event again, and takes its place in silence. So two real punches in quick
// succession both sound.
type events struct {
	pending []sim.Event // by tick
	tick    tick        // of the last step
	match   body        // stands for it, in events that have no body
}

type toldEvent struct {
	sim.Event
	disowned bool
}

func (e *events) hear(now tick, heard []sim.Event, r *registry) {
	if now <= e.tick {
		e.pending = slices.DeleteFunc(e.pending, func(event sim.Event) bool { return event.Tick >= now })
		e.match.disownFrom(now)
		for _, b := range r.bodies {
			b.disownFrom(now)
		}
	}
	e.tick, e.pending = now, append(e.pending, heard...)
}

func (b *body) disownFrom(from tick) {
	for i := range b.told {
		b.told[i].disowned = b.told[i].disowned || b.told[i].Tick >= from
	}
}

func (e *events) release(at Viewpoint, r *registry, news *News) {
	e.pending = slices.DeleteFunc(e.pending, func(event sim.Event) bool {
		b := r.find(event.Body)
		if b == nil {
			b = &e.match
		}
		if event.Tick > b.shownTick(at.Tick) || isVerdict(event.Kind) && event.Tick > at.Confirmed {
			return false
		}
		if b.tell(event, news) {
			if gone := event.Kind == sim.Popped || event.Kind == sim.Burst; gone && b.wasDrawn && event.Tick < b.shownTick(at.Tick)-2 {
				event.Pos = b.pos // late news of its end belongs where it was last seen
			}
			news.Events = append(news.Events, event)
		}
		return true
	})
	e.match.review(at.Tick, news)
	for _, b := range r.bodies {
		b.review(b.shownTick(at.Tick), news)
	}
}

// isVerdict reports whether an event is too great to be taken back, and so waits until it is sure.
func isVerdict(kind sim.EventKind) bool {
	return kind == sim.RoundEnded || kind == sim.StageWon || kind == sim.MatchEnded
}

// tell remembers an event, and reports whether it is new.
func (b *body) tell(event sim.Event, news *News) bool {
	same := slices.IndexFunc(b.told, func(t toldEvent) bool { return t.disowned && t.matches(event) })
	if same < 0 {
		b.told = append(b.told, toldEvent{Event: event})
		return true
	}
	was := b.told[same].Event
	b.told[same] = toldEvent{Event: event}
	otherPoints := event.Kind == sim.Scored && (was.Amount != event.Amount || was.Seat != event.Seat)
	if otherPoints {
		news.Undone = append(news.Undone, was)
	}
	return otherPoints
}

// review forgets what no rollback can repeat, and reports the harm that was shown and didn't happen.
func (b *body) review(shown tick, news *News) {
	b.told = slices.DeleteFunc(b.told, func(t toldEvent) bool {
		undone := t.disowned && shown > t.Tick+maxShift && isHarm(t.Kind)
		if undone {
			news.Undone = append(news.Undone, t.Event)
		}
		return undone || shown > t.Tick+memoryTicks
	})
}

func isHarm(kind sim.EventKind) bool {
	return kind == sim.Wounded || kind == sim.KnockedOut || kind == sim.Scored || kind == sim.Popped
}

func (t *toldEvent) matches(event sim.Event) bool {
	if t.Kind != event.Kind {
		return false
	}
	switch event.Kind {
	case sim.Spawned, sim.Popped, sim.Burst, sim.Scored, sim.EchoBorn, sim.PickedUp, sim.WaveStarted, sim.WaveCleared, sim.RoundStarted:
		return true // these can't happen twice, so any shift is the same event
	default:
		return isShiftOf(t.Tick, event.Tick)
	}
}
