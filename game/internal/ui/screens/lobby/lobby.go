// Package lobby is the screens that lead to an online match: Host, Join and
// Watch, the wait for the other side, and the lobby itself.
package lobby

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/ui/picker"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/widget"
)

var connectionPlace = canvas.XYWH(picker.StartPlace.X, 572, picker.StartPlace.W, 64)

// lobbyScreen is where the host picks the match, and the others see it picked.
type lobbyScreen struct {
	*session.Session
	form    widget.Form
	pick    *picker.Picker // the host's only
	preview picker.Preview
}

// either shows the lobby that suits the host's pick: the quest's, or that of the arenas.
type either struct {
	widget.Screen
	session *session.Session
	isQuest bool
}

// New returns the screen of a room in its lobby.
func New(s *session.Session) widget.Screen {
	e := &either{session: s}
	e.follow()
	return e
}

func (e *either) follow() {
	if isQuest := e.session.State.Choice.IsStage(); e.Screen == nil || isQuest != e.isQuest {
		if e.isQuest = isQuest; isQuest {
			e.Screen = newQuestLobby(e.session)
		} else {
			e.Screen = newArenaLobby(e.session)
		}
	}
}

func (e *either) Show(ui *widget.UI, c canvas.Canvas) {
	e.follow()
	e.Screen.Show(ui, c)
}

func newArenaLobby(s *session.Session) *lobbyScreen {
	screen := &lobbyScreen{Session: s}
	if s.State.Role == room.Hosting {
		screen.pick = picker.New(s.Shell)
		screen.pick.Choice = s.State.Choice
		if last := screen.pick.Arenas.Picked(); last.Err != nil || last.Arena.Hash() != s.State.Choice.Arena.Hash() {
			screen.pick.Arenas.PickArena(s.State.Choice.Arena)
		}
	}
	return screen
}

func (*lobbyScreen) Title() string { return "Lobby" }

func (s *lobbyScreen) Show(ui *widget.UI, c canvas.Canvas) {
	s.ShowBackground(c)
	s.form.Begin(ui, c)
	heading := "Lobby"
	if s.State.Role == room.Watching {
		heading = "Lobby: you are watching"
	}
	widget.Heading(c, heading)
	widget.Panel(c, picker.Panel)
	if s.pick != nil {
		s.showHostSide(c)
	} else {
		s.showGuestSide(c)
	}
	cards := []picker.SeatCard{{Name: s.State.Names[0], Note: "host"}, {Name: s.State.Names[1], Note: "guest"}}
	picker.DrawSeats(c, ui.Clock, cards...)
	s.DrawConnection(c, connectionPlace)
	if s.form.Footer("Leave") {
		s.AskToLeave(s.Leave)
	}
}

func (s *lobbyScreen) showHostSide(c canvas.Canvas) {
	start, rows := s.form.Button(picker.StartPlace, "Start"), picker.RowsPlace
	before, _ := s.pick.Picked()
	s.pick.Rows(&s.form, c, &rows)
	choice, err := s.pick.Picked()
	switch {
	case start && err != nil:
		s.UI.Warn("This arena can't be played; pick another.")
	case start:
		s.pick.Remember(s.Shell)
		s.Room.Start()
	case choice != before:
		s.announce()
	}
	picker.More{Choice: &s.pick.Choice, Changed: s.announce}.Row(s.Shell, &s.form, c, rows.Next())
	row := canvas.XYWH(rows.Place.X, connectionPlace.Y-54, rows.Place.W, 44)
	toQuest := widget.Action{Label: "Quest", Note: "Take on the quest's stages together. You both keep the medals.", Do: func() {
		s.Room.Choose(s.Base.Choice.WithStage(s.Progress.Frontier().Arena, s.Hard))
	}}
	s.form.Buttons(row, append(guestButtons(s.Session), toQuest)...)
	s.preview.Draw(s.Shell, c, picker.PreviewPlace, s.pick.Shown(), choice.Rules(), false)
}

// announce shows the pick to the others, if it can be played.
func (s *lobbyScreen) announce() {
	if choice, err := s.pick.Picked(); err == nil {
		s.Room.Choose(choice)
	}
}

func (s *lobbyScreen) showGuestSide(c canvas.Canvas) {
	c.Text(hostIsBusy(s.Session, "the match"), canvas.Pt(picker.StartPlace.Center().X, picker.StartPlace.Y+18),
		canvas.TextStyle{Size: widget.Normal, Color: canvas.Fur, Align: canvas.Center, MaxWidth: picker.StartPlace.W})
	widget.Spinner(c, canvas.Pt(picker.StartPlace.Center().X, picker.StartPlace.Y+58), s.UI.Clock)
	rows := picker.RowsPlace
	picker.Describe(c, &rows, s.State.Choice)
	picker.More{Choice: &s.State.Choice, ReadOnly: true}.Row(s.Shell, &s.form, c, rows.Next())
	if arena := s.State.Choice.Arena; arena != nil {
		s.preview.Draw(s.Shell, c, picker.PreviewPlace, &picker.Entry{Arena: arena}, s.State.Choice.Rules(), false)
	}
}

// guestButtons returns the host's buttons for who may come in.
func guestButtons(s *session.Session) []widget.Action {
	return []widget.Action{
		{Label: "Turn away", Note: "Not who you expected? Free the seat, and go on waiting.", Do: func() { s.Room.TurnAway(1) }},
		{Label: "Invite", Note: "See or copy it. Up to eight others can watch with it.", Do: func() { OpenCodes(s) }},
	}
}

// hostIsBusy says what the others are waiting for.
func hostIsBusy(s *session.Session, picking string) string {
	if s.State.Names[1] == "" {
		return typeset.Isolate(s.PartnerName()) + " waits for a friend"
	}
	return typeset.Isolate(s.PartnerName()) + " picks " + picking
}
