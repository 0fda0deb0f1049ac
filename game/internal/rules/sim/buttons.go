package sim

import "backpaw/game/internal/rules/fixed"

// TickRate is the number of ticks in a second.
const TickRate = 60

// Seats is the number of players.
const Seats = 2

// Seat is a player: 0 is red and 1 is blue.
type Seat int8

// Nobody owns what no player has hit.
const Nobody Seat = -1

// Name returns what to call a player in this seat who gave no name.
func (s Seat) Name() string { return [Seats]string{"Red", "Blue"}[s] }

// Buttons is the set of buttons that a player holds during one tick.
type Buttons uint16

// The buttons. The rarest comes last, so that the others fit one msgpack byte.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Jump
	Punch
	Rewind
	Bolt
)

// Inputs is all that the players put into one tick.
type Inputs [Seats]Buttons

// Across returns -1 for Left, 1 for Right, and 0 for both or neither, as a plain factor.
func (b Buttons) Across() fixed.Num {
	switch b & (Left | Right) {
	case Left:
		return -1
	case Right:
		return 1
	}
	return 0
}
