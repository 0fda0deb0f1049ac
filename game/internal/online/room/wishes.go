package room

import (
	"slices"

	"backpaw/game/internal/rules/sim"
)

// Emote is one of the few things that a player can say. Its number goes over the network.
type Emote uint8

// The emotes.
const (
	Hello Emote = iota
	Nice
	Oops
	Help

	Emotes // how many there are
)

// inSession runs call if the room is online, and has opened.
func inSession(r *Room, call func(*online)) {
	command(r, func(o *online) {
		if o.peer != nil {
			call(o)
		}
	})
}

// SetReady sets this side's ready mark in the lobby.
func (r *Room) SetReady(ready bool) { inSession(r, func(o *online) { o.peer.SetReady(ready) }) }

// Swap trades one of this side's seats for another in the lobby, and with it
// the colour and the team. A host may trade any two.
func (r *Room) Swap(own, other sim.Seat) {
	inSession(r, func(o *online) { o.peer.Swap(int(own), int(other)) })
}

// WantSeat has a spectator queue for the next match; with false it leaves the
// queue, or a guest gives up its seats to watch.
func (r *Room) WantSeat(want bool) {
	inSession(r, func(o *online) {
		if want {
			o.peer.WantSeats(o.options.people())
		} else {
			o.peer.WantSeats(0)
		}
	})
}

// Say shows everyone an emote from one of this side's seats.
func (r *Room) Say(seat sim.Seat, emote Emote) {
	inSession(r, func(o *online) {
		if slices.Contains(o.state.Own, seat) {
			o.peer.Say([]byte{byte(seat), byte(emote)})
		}
	})
}

func (o *online) rematch() { o.peer.SetReady(true) }

// hearEmote passes over a note that isn't one, or is from another's seat.
func (o *online) hearEmote(seats []int, note []byte) {
	if len(note) == 2 && slices.Contains(seats, int(note[0])) && Emote(note[1]) < Emotes {
		place := &o.state.Places[note[0]]
		place.Emote, place.Emotes = Emote(note[1]), place.Emotes+1
	}
}
