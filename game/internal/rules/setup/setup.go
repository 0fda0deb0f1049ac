// Package setup is what is settled before a match's first tick. A host sends
// it to start the match, and a replay begins with the same bytes.
package setup

import (
	"cmp"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/net/label"
	"backpaw/rewind"
	"backpaw/rollback"
)

// MaxTicks is the length of the longest match: 24 hours.
const MaxTicks rewind.Tick = 24 * 60 * 60 * sim.TickRate

// MaxName is the length of a player's name, in characters.
const MaxName = 16

// Match is the setup of one match.
type Match struct {
	World    sim.Setup // all that the simulation depends on, the rules' version included
	Names    [sim.MaxSeats]string
	Date     time.Time // kept to the second
	Build    string
	Sync     rollback.Sync
	MaxTicks rewind.Tick // 0 for no limit
}

// Players returns a name to show for each seat that has a panda.
func (m Match) Players() []string {
	names := make([]string, m.World.Rules.Players)
	for seat := range names {
		names[seat] = NameFor(sim.Seat(seat), m.Names[seat])
	}
	return names
}

// Side returns the names of those who fight on a seat's side.
func (m Match) Side(seat sim.Seat) (names []string) {
	for other, name := range m.Players() {
		if !m.World.Rules.Rivals(seat, sim.Seat(other)) {
			names = append(names, name)
		}
	}
	return names
}

// CleanName makes a player's name safe to show.
func CleanName(name string) string { return label.Clean(name, MaxName) }

// NameFor returns a player's cleaned name, or the seat's if nothing is left of it.
func NameFor(seat sim.Seat, name string) string { return cmp.Or(CleanName(name), seat.Name()) }
