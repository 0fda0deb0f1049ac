package rollback

import (
	"errors"
	"fmt"
	"slices"

	"backpaw/rewind"
)

// Input is the set of buttons that one player holds during one tick.
type Input uint16

// The limits of a session.
const (
	MaxPlayers = 16
	MaxWindow  = rewind.MaxRollback // ticks of prediction
	// MaxLead is how far past the confirmed tick an input may lie, and how long
	// it stays readable afterwards.
	MaxLead = 256
)

// Game is the simulation that a session drives.
type Game[S any] struct {
	// Ring holds the snapshots. The session starts from its newest.
	Ring *rewind.Ring[S]
	// Step pushes the next snapshot, given one input for each player. It must
	// depend on nothing but the inputs and the ring.
	Step func(inputs []Input)
	// Checksum digests a whole snapshot.
	Checksum func(*S) uint64
	// Confirm, if not nil, is told once, in order, of each tick that no input
	// can change any more. It must not keep inputs, or call the session.
	Confirm func(tick rewind.Tick, inputs []Input)
	// Guess, if not nil, predicts a player's input for a tick after heard, the last
	// that has arrived. Without it they go on with held, their input in the tick
	// before. It may read the ring up to that one. It is asked many times about a
	// tick, and an answer that changes costs a rollback. [Unsynced] doesn't use it.
	Guess func(player int, heard, tick rewind.Tick, held Input) Input
}

// Sync is a way of dealing with inputs that are late.
type Sync uint8

// The sync modes.
const (
	// Rollback predicts a late input, and corrects the past when it arrives.
	Rollback Sync = iota
	// Lockstep waits for it.
	Lockstep
	// Unsynced applies it on arrival, so the peers' worlds drift apart.
	Unsynced
)

func syncNames() []string { return []string{"rollback", "lockstep", "unsynced"} }

// String returns the mode's name, in lower case.
func (s Sync) String() string {
	if s > Unsynced {
		return fmt.Sprintf("sync(%d)", uint8(s))
	}
	return syncNames()[s]
}

// MarshalText returns the mode's name.
func (s Sync) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a mode's name.
func (s *Sync) UnmarshalText(text []byte) error {
	i := slices.Index(syncNames(), string(text))
	if i < 0 {
		return fmt.Errorf("unknown sync mode %q: use rollback, lockstep or unsynced", text)
	}
	*s = Sync(i)
	return nil
}

// Config is the shape of a session.
type Config struct {
	Players int
	// Window is how many ticks the game may run ahead of a player's inputs
	// before it stalls. Lockstep ignores it.
	Window int
	Sync   Sync
}

// check reports why the game can't be run with these players and this window.
func (g Game[S]) check(players, window int) error {
	switch {
	case g.Ring == nil || g.Step == nil || g.Checksum == nil:
		return errors.New("rollback: the game needs a Ring, a Step and a Checksum")
	case players < 1 || players > MaxPlayers:
		return fmt.Errorf("rollback: %d players: use 1 to %d", players, MaxPlayers)
	case window < 0 || window > MaxWindow:
		return fmt.Errorf("rollback: a window of %d ticks: use 0 to %d", window, MaxWindow)
	case g.Ring.Cap() <= window:
		return fmt.Errorf("rollback: a window of %d ticks needs a ring of more than %d snapshots", window, g.Ring.Cap())
	}
	return nil
}
