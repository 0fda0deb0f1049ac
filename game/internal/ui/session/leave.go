package session

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/ui/shell"
)

// AskToLeave is what Back does in a room. It calls leave, after a question if that would end the game for others.
func (s *Session) AskToLeave(leave func()) {
	question := shell.Question{Heading: "Leave the game?", No: "Stay", Yes: "Leave", Do: leave}
	switch state, partner := s.State, typeset.Isolate(s.PartnerName()); {
	case state.Role == room.Hosting && state.Together:
		question.Text = "You are the host, so it closes for " + partner + " too."
	case state.Role == room.Hosting:
		question.Heading, question.Yes, question.Text = "Stop hosting?", "Stop hosting", "Nobody can join or watch with your invite after that."
	case state.Role == room.Visiting && state.Together:
		question.Text = partner + " is still here. To come back, you need the invite."
	default:
		leave()
		return
	}
	s.Confirm(question)
}
