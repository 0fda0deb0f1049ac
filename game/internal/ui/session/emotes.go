package session

import (
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/show/view"
)

var bubbles = [room.Emotes]view.Bubble{
	room.Hello: {Text: "Hello!", Color: canvas.Fur},
	room.Nice:  {Text: "Nice!", Color: canvas.Green},
	room.Oops:  {Text: "Oops!", Color: canvas.Gold},
	room.Help:  {Text: "Help!", Color: canvas.Horizon},
}

// saying is when a seat's last emote came, by the UI's clock.
type saying struct {
	count int
	at    time.Duration
}

// EmoteText returns what an emote says.
func EmoteText(emote room.Emote) string { return bubbles[emote].Text }

func (s *Session) followEmotes() {
	for seat, place := range s.State.Places {
		if place.Emotes != s.said[seat].count {
			s.said[seat] = saying{place.Emotes, s.UI.Clock}
			s.Sound.Cue(sound.Said)
		}
	}
}

// Bubble returns what a seat's player last said.
func (s *Session) Bubble(seat sim.Seat) view.Bubble {
	if s.said[seat].count == 0 {
		return view.Bubble{}
	}
	bubble := bubbles[s.State.Places[seat].Emote]
	bubble.Age = s.UI.Clock - s.said[seat].at
	return bubble
}

// CanEmote reports whether someone here has a seat to speak from.
func (s *Session) CanEmote() bool { return s.Online() && len(s.Seats()) > 0 && len(s.Players()) > 0 }

// SendEmotes acts on this frame's keys for emotes.
func (s *Session) SendEmotes() {
	if !s.CanEmote() {
		return
	}
	players := s.Players()
	for person, player := range players {
		for emote := range room.Emotes {
			if s.UI.Controls.Emotes(player, players, int(emote)) {
				s.Room.Say(s.Seats()[person], emote)
				break // a slanted flick is one emote
			}
		}
	}
}
