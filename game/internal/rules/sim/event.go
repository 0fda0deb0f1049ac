package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// EventKind is a thing that can be seen or heard to happen.
type EventKind uint8

// The kinds of event. Where Amount means something, the comment says what.
const (
	Jumped  EventKind = iota // a panda
	Landed                   // a panda; pixels a tick
	Swung                    // a punch starts; its Action
	Hit                      // Body took a blow; its place in a chain, from 1
	Wounded                  // a panda lost health; how much
	KnockedOut
	Revived
	Slammed // a dive or a big slime hit the ground
	Spawned // a slime, or a prop that is put back; its Kind
	Warned  // a slime starts to wind up
	Hopped
	Spat
	Pricked // spikes punished a punch
	Popped  // a slime died; its Kind
	Burst   // a body ended without scoring; its Kind
	Bumped  // a crate or boulder struck something; pixels a tick
	BoltThrown
	BoltHit
	RewindStarted
	RewindEnded
	RewindDenied   // the meter is too low
	TimelineBroken // a Replaying body was interrupted
	WaveStarted    // its number
	WaveCleared    // its number
	RoundStarted   // its number
	RoundEnded     // Seat won it
	MatchEnded
	LessonPassed // the Lesson
)

// Event is a report from the simulation to sound and view. It is not state:
// nothing in the simulation reads it back.
type Event struct {
	Tick   rewind.Tick
	Kind   EventKind
	Body   Ref  // to whom it happened, if to a body
	Seat   Seat // whose doing it was, or whose panda or slime; else Nobody
	Pos    fixed.Vec
	Dir    fixed.Vec // the velocity of a blow
	Amount int32
}

// maxEvents bounds the events of one tick. More could be neither seen nor heard.
const maxEvents = 256

// Events returns what happened in the last Step. The next Step reuses the memory.
func (w *World) Events() []Event { return w.events }

func (w *World) emit(event Event) {
	if len(w.events) < maxEvents {
		event.Tick = w.now.Tick
		w.events = append(w.events, event)
	}
}

// report emits an event about one body.
func (w *World) report(kind EventKind, b *Body, amount int32) {
	w.emit(Event{Kind: kind, Body: b.Ref, Seat: b.Owner, Pos: b.Pos, Amount: amount})
}

// announce emits an event about the match.
func (w *World) announce(kind EventKind, seat Seat, amount int32) {
	w.emit(Event{Kind: kind, Seat: seat, Amount: amount})
}
