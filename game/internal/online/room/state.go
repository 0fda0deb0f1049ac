package room

import (
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/sim"
)

// Phase is where a room is in its life.
type Phase uint8

// The phases.
const (
	Connecting Phase = iota // opening the port, or dialling
	Waiting                 // a host with an empty seat
	Lobby                   // the host picks the match
	Playing
	Results
	Closed // Err says why, unless Close was called
)

// Role is what this side is in a room.
type Role uint8

// The roles.
const (
	Offline Role = iota
	Hosting
	Visiting
	Watching
)

// State is a copy of all that a screen shows of a room, but the match itself.
type State struct {
	Phase Phase
	Role  Role
	Seat  sim.Seat // of Queue(0); Nobody when watching
	Err   error

	Invites   []string // a host's, best first; an Internet game's may change
	ReplyCode string   // for a guest to send to the host, until it is connected; also when cut off in a match
	Path      string   // how the partner is reached
	Ping      time.Duration

	Names      [sim.MaxSeats]string
	Bots       [sim.MaxSeats]bool // the seats that this side has given to bots, in this match or the last
	Together   bool               // the other side is connected; always true offline
	Scripted   bool               // a script plays, and no person
	Spectators int                // known to the host only
	Choice     Choice
	OldGuest   bool // one has left for lack of the rules in Choice

	Matches   int                // that have begun
	Result    *match.Result      // of the last match; never changed once set
	TakenOver bool               // that match went on from a replay
	Ready     [sim.MaxSeats]bool // who wants a rematch, or another try at a stage
}
