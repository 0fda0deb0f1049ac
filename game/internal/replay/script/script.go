// Package script reads the buttons of a match from a text file, for
// tool-assisted runs and for tests.
//
// A script is what `backpaw replay --inputs` prints, with any lines left out:
//
//	{"tick":1,"inputs":[2,null]}
//	{"tick":40,"inputs":[64,null]}
//
// Buttons are held until the next line, and null leaves a seat to a bot.
package script

import (
	"slices"
	"sort"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// Script is the buttons for every tick of a match. It never changes.
type Script struct {
	changes []change // by tick; the first is of tick 0
}

// change is what holds from a tick on.
type change struct {
	tick  rewind.Tick
	seats [sim.MaxSeats]order
}

// order is what a line says of one seat. The zero value leaves it to a bot.
type order struct {
	scripted bool
	buttons  sim.Buttons
}

// At returns the buttons that a seat holds in a tick, or false if a bot chooses them.
func (s *Script) At(tick rewind.Tick, seat sim.Seat) (buttons sim.Buttons, scripted bool) {
	next := sort.Search(len(s.changes), func(i int) bool { return s.changes[i].tick > tick })
	order := s.changes[next-1].seats[seat]
	return order.buttons, order.scripted
}

// LastChange returns the tick from which the buttons stay as they are.
func (s *Script) LastChange() rewind.Tick { return s.changes[len(s.changes)-1].tick }

// Plays reports whether the script ever chooses a seat's buttons.
func (s *Script) Plays(seat sim.Seat) bool {
	return slices.ContainsFunc(s.changes, func(c change) bool { return c.seats[seat].scripted })
}

// Pressed returns every button that the script ever holds for a seat.
func (s *Script) Pressed(seat sim.Seat) (all sim.Buttons) {
	for _, c := range s.changes {
		all |= c.seats[seat].buttons
	}
	return all
}

// add takes the next line. Before the first, its seats hold nothing.
func (s *Script) add(line change) {
	if len(s.changes) == 0 {
		var start change
		for seat, order := range line.seats {
			start.seats[seat].scripted = order.scripted
		}
		s.changes = append(s.changes, start)
	}
	if line.seats != s.changes[len(s.changes)-1].seats {
		s.changes = append(s.changes, line)
	}
}
