package rollback

import (
	"errors"
	"fmt"
	"slices"

	"backpaw/rewind"
)

// Errors for what a faulty or hostile peer may send. They leave the session as it was.
var (
	ErrOutOfRange    = errors.New("the player or tick is out of range")
	ErrContradiction = errors.New("the input contradicts an earlier one")
)

// Session runs a game on inputs that may be late. It allocates only when it is
// made, and is not safe for concurrent use.
type Session[S any] struct {
	game   Game[S]
	sync   Sync
	window rewind.Tick
	queues []queue
	used   []Input // what each recent tick was simulated with, by tick and player
	// confirmed is the last tick that was simulated with final inputs only.
	confirmed rewind.Tick
	claims    []claim
	desync    *DesyncError
}

// NewSession returns a session that starts from the ring's newest snapshot.
func NewSession[S any](game Game[S], config Config) (*Session[S], error) {
	if config.Sync > Unsynced {
		return nil, fmt.Errorf("rollback: unknown mode %v", config.Sync)
	}
	if config.Sync == Lockstep {
		config.Window = 0
	}
	if err := game.check(config.Players, config.Window); err != nil {
		return nil, err
	}
	start := game.Ring.Newest()
	s := &Session[S]{
		game:      game,
		sync:      config.Sync,
		window:    rewind.Tick(config.Window),
		queues:    make([]queue, config.Players),
		used:      make([]Input, usedTicks*config.Players),
		confirmed: start,
		claims:    make([]claim, 0, maxClaims),
	}
	for i := range s.queues {
		q := &s.queues[i]
		q.received, q.highest, q.applied = start, start, start
	}
	return s, nil
}

// Tick returns the newest simulated tick, which may rest on predictions.
func (s *Session[S]) Tick() rewind.Tick { return s.game.Ring.Newest() }

// Confirmed returns the last tick that will never be simulated again.
func (s *Session[S]) Confirmed() rewind.Tick { return s.confirmed }

// Received returns the tick up to which all of a player's inputs are known:
// the tick to acknowledge.
func (s *Session[S]) Received(player int) rewind.Tick { return s.queues[player].received }

// Input returns a player's input for a tick, if it is known and no more than
// [MaxLead] ticks behind the confirmed tick.
func (s *Session[S]) Input(player int, tick rewind.Tick) (Input, bool) {
	return s.queues[player].get(tick)
}

// AddInput gives the session what a player holds during a tick. Inputs may
// come in any order and any number of times. To add input delay, give a local
// player's input for a later tick.
func (s *Session[S]) AddInput(player int, tick rewind.Tick, input Input) error {
	if player < 0 || player >= len(s.queues) || tick <= 0 || tick-s.confirmed > MaxLead {
		return ErrOutOfRange
	}
	q := &s.queues[player]
	if old, known := q.get(tick); known && old != input {
		return ErrContradiction
	}
	if tick > q.received {
		q.put(tick, input)
	}
	return nil
}

// Hint gives the session a better prediction of a player's input, such as one
// that came by a path that can't make it final. It confirms nothing and ends no
// stall, and [Session.AddInput] overrules it. One that is out of range is ignored.
func (s *Session[S]) Hint(player int, tick rewind.Tick, input Input) {
	if player >= 0 && player < len(s.queues) && tick > s.confirmed && tick-s.confirmed <= MaxLead {
		q := &s.queues[player]
		q.hints[tick%queueLength], q.hinted = entry{tick, input}, max(q.hinted, tick)
	}
}

// Retract forgets a player's hints, and those of their inputs that lie beyond
// [Session.Received]. Use it when another source will go on from there.
func (s *Session[S]) Retract(player int) {
	q := &s.queues[player]
	for i, slot := range q.slots {
		if slot.tick > q.received {
			q.slots[i] = entry{}
		}
	}
	q.highest, q.hinted, q.hints = q.received, 0, [queueLength]entry{}
}

// Settle makes the predictions for a player final, up to a tick or to the last
// input that has arrived from them, whichever is later, and returns that tick.
// Use it when the rest of their inputs will never come. Checksums that the peer
// made with those inputs are forgotten.
func (s *Session[S]) Settle(player int, tick rewind.Tick) rewind.Tick {
	q := &s.queues[player]
	s.claims = slices.DeleteFunc(s.claims, func(c claim) bool { return c.tick > q.received })
	heard := q.highest
	for last := max(min(tick, s.confirmed+MaxLead), heard); q.received < last; {
		held, _ := q.get(q.received)
		if s.game.Guess != nil && s.sync != Unsynced && q.received >= heard && q.received <= s.Tick() {
			held = s.game.Guess(player, heard, q.received+1, held)
		}
		q.put(q.received+1, held)
	}
	return q.received
}

// Repair rolls back to the first tick that was mispredicted, simulates up to
// the present again, and confirms what it can. It returns the number of ticks
// that it repeated. [Session.Advance] does this first; call it yourself to
// learn the depth, or to read a corrected world before choosing an input.
func (s *Session[S]) Repair() int {
	present := s.Tick()
	good := s.confirmed
	for good < present && s.stillHolds(good+1) {
		good++
	}
	s.game.Ring.PopTo(good)
	for range present - good {
		s.step()
	}
	s.confirm()
	return int(present - good)
}

// Stalled reports whether the next tick would lie beyond the prediction window.
func (s *Session[S]) Stalled() bool { return s.Tick()+1 > s.allReceived()+s.window }

// Advance repairs the past and simulates one more tick. It reports false if the
// session is stalled; the repair is done even then.
func (s *Session[S]) Advance() bool {
	s.Repair()
	if s.Stalled() {
		return false
	}
	s.step()
	s.confirm()
	return true
}

// usedTicks covers the prediction window and the confirmed tick before it.
const usedTicks = 2 * MaxWindow

func (s *Session[S]) usedAt(tick rewind.Tick) []Input {
	players := len(s.queues)
	return s.used[int(tick)%usedTicks*players:][:players]
}

// stillHolds reports whether a tick would be simulated with the same inputs today.
func (s *Session[S]) stillHolds(tick rewind.Tick) bool {
	before := s.usedAt(tick - 1)
	for player, used := range s.usedAt(tick) {
		if s.predict(player, tick, before[player]) != used {
			return false
		}
	}
	return true
}

// predict returns the best input that there is for a tick.
func (s *Session[S]) predict(player int, tick rewind.Tick, held Input) Input {
	q := &s.queues[player]
	if input, ok := q.heard(tick); ok {
		return input
	}
	if heard := max(q.highest, q.hinted); s.game.Guess != nil && tick > heard {
		return s.game.Guess(player, heard, tick, held)
	}
	return held
}

func (s *Session[S]) step() {
	tick := s.Tick() + 1
	before, inputs := s.usedAt(tick-1), s.usedAt(tick)
	for player := range inputs {
		if q := &s.queues[player]; s.sync == Unsynced {
			inputs[player] = q.latest(tick, before[player])
		} else {
			inputs[player] = s.predict(player, tick, before[player])
		}
	}
	s.game.Step(inputs)
}

func (s *Session[S]) confirm() {
	final := s.Tick()
	if s.sync != Unsynced {
		final = min(final, s.allReceived())
	}
	for s.confirmed < final {
		s.confirmed++
		if s.game.Confirm != nil {
			s.game.Confirm(s.confirmed, s.usedAt(s.confirmed))
		}
	}
	s.checkClaims()
}

func (s *Session[S]) allReceived() rewind.Tick {
	tick := s.queues[0].received
	for i := range s.queues {
		tick = min(tick, s.queues[i].received)
	}
	return tick
}
