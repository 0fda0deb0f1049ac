// Package lineup is who plays at this machine, and with what. It is the logic
// of the screen on which players join, and draws nothing.
package lineup

import (
	"fmt"
	"slices"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
)

// Seat is a bot, or a person and what they play with.
type Seat struct {
	room.Occupant
	Player controls.Player
}

// Lineup is the seats that are taken. They have no gaps, and at least one is a person's.
type Lineup []Seat

// Of returns a seating's lineup, with the usual devices.
func Of(seating room.Seating) Lineup {
	l := make(Lineup, len(seating))
	for seat, occupant := range seating {
		l[seat].Occupant = occupant
	}
	if people := seating.People(); len(people) > 1 {
		for i, player := range controls.UsualParty(len(people)) {
			l[people[i]].Player = player
		}
	}
	return l
}

// Restore returns the lineup that was saved, or else one person and a bot of some skill.
func Restore(saved store.Match, skill bot.Skill) Lineup {
	partner, _ := room.PartnerNamed(saved.Partner)
	if partner == room.NoPartner {
		return Of(room.Seating{{}})
	}
	seating := room.Seating{{}}
	if partner == room.LocalPartner {
		seating = room.Seating{{}, {}}
	}
	for _, word := range saved.Bots[:min(len(saved.Bots), sim.MaxSeats-len(seating))] {
		occupant := room.Occupant{Bot: true, Skill: skill}
		_ = occupant.Skill.UnmarshalText([]byte(word)) // a word that doesn't read leaves the default
		seating = append(seating, occupant)
	}
	if len(seating) == 1 {
		seating = room.NewSeating(2, 1, skill)
	}
	return Of(seating)
}

// Save keeps the bots, and whether there was a second person. Pads can't be
// told apart in another run, so any further people join afresh.
func (l Lineup) Save(saved *store.Match) {
	saved.Partner, saved.Bots = l.Seating().Partner().String(), []string{}
	for _, seat := range l {
		if seat.Bot {
			saved.Bots = append(saved.Bots, seat.Skill.String())
		}
	}
}

// Seating returns the lineup as a room takes it.
func (l Lineup) Seating() room.Seating {
	seating := make(room.Seating, len(l))
	for i, seat := range l {
		seating[i] = seat.Occupant
	}
	return seating
}

// Party returns what each person joined with, in the order of their seats.
func (l Lineup) Party() (party []controls.Player) {
	for _, seat := range l {
		if !seat.Bot {
			party = append(party, seat.Player)
		}
	}
	return party
}

// PartyOf returns what so many people play with: what they joined with if the lineup has that many, or else the usual.
func (l Lineup) PartyOf(people int) []controls.Player {
	if party := l.Party(); len(party) == people {
		return party
	}
	return controls.UsualParty(people)
}

// Join seats a person, and reports whether there was room. A friend who joins one
// person and a bot has come instead of the bot, and anyone comes before a bot.
func (l *Lineup) Join(player controls.Player) bool {
	lastBot := -1
	for i, seat := range *l {
		if seat.Bot {
			lastBot = i
		}
	}
	switch {
	case lastBot >= 0 && (len(*l) == 2 || l.Full()):
		(*l)[lastBot] = Seat{Player: player}
	case l.Full():
		return false
	default:
		*l = append(*l, Seat{Player: player})
	}
	return true
}

// Full reports whether every seat is taken.
func (l Lineup) Full() bool { return len(l) == sim.MaxSeats }

// AddBot seats a bot, if there is room. It is as good as the last one, or else has the skill given.
func (l *Lineup) AddBot(skill bot.Skill) {
	for _, seat := range *l {
		if seat.Bot {
			skill = seat.Skill
		}
	}
	if !l.Full() {
		*l = append(*l, Seat{Occupant: room.Occupant{Bot: true, Skill: skill}})
	}
}

// CanRemove reports whether a person would be left without that seat.
func (l Lineup) CanRemove(seat int) bool { return l[seat].Bot || len(l.Party()) > 1 }

// Remove frees a seat, if it can, and moves up those after it.
func (l *Lineup) Remove(seat int) {
	if l.CanRemove(seat) {
		*l = slices.Delete(*l, seat, seat+1)
	}
}

// SwitchTeam swaps a seat's occupant with a neighbour, who is of the other team. It returns their new seat.
func (l Lineup) SwitchTeam(seat int) int {
	other := seat + 1
	if other == len(l) {
		other = max(seat-1, 0)
	}
	l[seat], l[other] = l[other], l[seat]
	return other
}

// FreeKeys returns a side of the keyboard that nobody has, if there is one.
func (l Lineup) FreeKeys() (controls.Player, bool) {
	for _, side := range [...]controls.Player{controls.LeftKeys, controls.RightKeys} {
		if !slices.ContainsFunc(l.Party(), func(player controls.Player) bool { return player.Keys() == side }) {
			return side, true
		}
	}
	return controls.Solo, false
}

// String sums the lineup up, as in "Me and a bot".
func (l Lineup) String() string {
	people := len(l.Party())
	who := [...]string{1: "Me", "Two of us", "Three of us", "Four of us"}[people]
	switch bots := len(l) - people; {
	case len(l) == 1:
		return "Just me"
	case bots == 0:
		return who
	case bots == 1:
		return who + " and a bot"
	default:
		return fmt.Sprintf("%s and %d bots", who, bots)
	}
}

// WithoutBots returns the people's seats.
func (l Lineup) WithoutBots() Lineup {
	return slices.DeleteFunc(slices.Clone(l), func(seat Seat) bool { return seat.Bot })
}
