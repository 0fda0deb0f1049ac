package sim

import (
	"strings"

	"backpaw/game/internal/rules/fixed"
)

// TickRate is the number of ticks in a second.
const TickRate = 60

// Buttons is the set of buttons that a player holds during one tick.
type Buttons uint16

// The buttons. The first seven fit one msgpack byte.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Jump
	Punch
	Rewind
	Bolt
	Dash
	pastLastButton
)

// buttonNames is in the order of the bits. Scripts and the input log use both.
const buttonNames = "left right up down jump punch rewind bolt dash"

// AllButtons is every button at once.
const AllButtons = pastLastButton - 1

// Names returns the names of the buttons in the set. It is never nil.
func (b Buttons) Names() []string {
	names := []string{}
	for bit, name := range strings.Fields(buttonNames) {
		if b>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Inputs is all that the players put into one tick.
type Inputs [MaxSeats]Buttons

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
