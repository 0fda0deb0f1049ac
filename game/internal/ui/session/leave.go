package session

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/ui/shell"
)

// AskToLeave is what Back does in a room. It calls leave, after a question if that matters to others.
func (s *Session) AskToLeave(leave func()) {
	question := shell.Question{Heading: "Leave the game?", Text: s.CostOfLeaving(), No: "Stay", Yes: "Leave", Do: leave}
	if question.Text == "" {
		leave()
		return
	}
	if s.State.Role == room.Hosting && !s.State.Together {
		question.Heading, question.Yes = "Stop hosting?", "Stop hosting"
	}
	s.Confirm(question)
}

// CostOfLeaving says what becomes of the others if this side leaves now. It is "" if nothing does.
func (s *Session) CostOfLeaving() string {
	hosts, playing := s.State.Role == room.Hosting, s.State.Phase == room.Playing
	switch {
	case hosts && !s.State.Together:
		return "Nobody can join or watch with your invite after that."
	case !s.Online() || s.State.Role == room.Watching || !s.State.Together:
		return ""
	case playing && s.State.Duel:
		return "The match stops for " + shell.Team(s.Friends()) + ", who can go on with a bot."
	case playing && hosts:
		return "A bot takes your seat. Those who can reach each other play on together."
	case playing:
		return "A bot takes your seat, and the others play on."
	case hosts && s.State.Machines > 2:
		return "The others go on with a new host, if they can reach each other. Your invite stops working."
	case hosts:
		return "You are the host, so it closes for " + shell.Team(s.Friends()) + " too."
	}
	return "You give up your seat. To come back, you need the invite."
}
