package play

import (
	"fmt"
	"math"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/screens/newmatch"
	"backpaw/game/internal/ui/screens/replays"
	"backpaw/game/internal/ui/widget"
)

// showButtons offers what can follow the results.
func (s *resultsScreen) showButtons(c canvas.Canvas, row canvas.Rect) {
	if s.ClosesIn > 0 {
		text := fmt.Sprintf("The window closes in %.0f s", math.Ceil(s.ClosesIn.Seconds()))
		widget.Centered(c, text, widget.Column(row, 0, 2).Center(), widget.Normal, canvas.Muted)
		closed := s.form.Button(widget.Column(row, 1, 2), "Close now")
		s.Quitting = s.form.Footer("Close") || closed || s.Quitting
		return
	}
	buttons := append(s.waysOn(), s.replayButton()...)
	s.form.Buttons(row, append(buttons, widget.Action{Label: "Leave", Do: s.leaveForTitle})...)
	if s.form.Footer("Leave") {
		s.AskToLeave(s.leaveForTitle)
	}
}

// replayButton returns one, or none if the match wasn't saved.
func (s *resultsScreen) replayButton() []widget.Action {
	const note = "Watch it again, save a clip, or take over from any moment."
	if path := s.Result.ReplayPath; path != "" {
		return []widget.Action{{Label: "Replay", Note: note, Do: func() { replays.OpenFile(s.Shell, path) }}}
	}
	return nil
}

func (s *resultsScreen) leaveForTitle() { s.PopTo(1) }

// waysOn returns the buttons that lead to another match.
func (s *resultsScreen) waysOn() []widget.Action {
	const changeNote = "Pick another arena or mode."
	toSetup := func() {
		s.leaveForTitle()
		newmatch.Open(s.Shell)
	}
	rematch := widget.Action{Label: "Rematch", Note: "The same again.", Do: s.Room.Rematch}
	if s.State.Role != room.Offline {
		rematch.Note = "It starts when you have both chosen it."
	}
	switch role := s.State.Role; {
	case role == room.Offline && s.Result.Last.Mode == sim.Tutorial:
		return []widget.Action{
			{Label: "Play", Note: "Take on the waves.", Do: toSetup},
			{Label: "Again", Note: "Go through the tutorial again.", Do: s.Room.Rematch},
		}
	case role == room.Offline:
		return []widget.Action{rematch, {Label: "Change", Note: "Pick another arena or mode, or other players.", Do: toSetup}}
	case role == room.Hosting && s.State.Together:
		return []widget.Action{rematch, {Label: "Lobby", Note: changeNote, Do: s.Room.ToLobby}}
	case role == room.Hosting:
		return []widget.Action{{Label: "Invite again", Note: "Your friend has left. Wait for them, or for another.", Do: s.Room.ToLobby}}
	case role == room.Visiting && s.State.Together:
		return []widget.Action{rematch}
	case role == room.Watching && s.State.Together:
		return []widget.Action{{Label: "Keep watching", Note: "The next match will show by itself.", Do: func() {}}}
	}
	return nil
}
