package sim

import (
	"backpaw/game/internal/fixed"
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
	Spawned
	Warned // a slime starts to wind up
	Hopped
	Spat
	Pricked // spikes punished a punch
	Popped  // a slime died; its Kind
	Burst   // a glob or bolt ended
	Bumped  // a crate or boulder struck something; pixels a tick
	BoltThrown
	BoltHit
	RewindStarted
	RewindEnded
	RewindDenied   // the meter is empty
	TimelineBroken // a Replaying body was interrupted
	WaveStarted    // its number
	WaveCleared    // its number
	RoundStarted   // its number
	RoundEnded     // Seat won it
	MatchEnded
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
