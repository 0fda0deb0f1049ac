package lobby

import (
	"fmt"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/ui/screens/worldmap"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

// questLobby is the lobby while the host's pick is a stage: the quest's map, on which the host leads.
type questLobby struct {
	*session.Session
	form      widget.Form
	board     *worldmap.Board
	followed  *levels.Arena // by a guest's board
	announced room.Choice   // by the host
}

func newQuestLobby(s *session.Session) *questLobby {
	l := &questLobby{Session: s, board: worldmap.NewBoard(s.Shell, s.State.Choice.Arena), announced: s.State.Choice}
	l.board.Following = s.State.Role != room.Hosting
	return l
}

func (*questLobby) Title() string { return "Quest lobby" }

func (l *questLobby) Show(ui *widget.UI, c canvas.Canvas) {
	l.form.Begin(ui, c)
	if l.board.Following {
		l.showGuestSide(c)
	} else {
		l.showHostSide(c)
	}
	if l.form.Footer("Leave") {
		l.AskToLeave(l.Leave)
	}
}

func (l *questLobby) showHostSide(c canvas.Canvas) {
	play, rows := l.board.Show(&l.form, c, l.State.Seats, l.Hard), l.board.ButtonRows()
	play = l.form.ButtonAs(rows.Next(), "Play", "Play with "+typeset.Isolate(l.PartnerName())) || play
	l.form.Note(fmt.Sprintf("Ping %d ms. Path: %s", l.State.Ping.Milliseconds(), l.State.Path))
	endless := l.form.Button(rows.Next(), "Co-op or versus")
	l.form.Note("Leave the quest for an arena, with the same friend.")
	l.form.Buttons(rows.Next(), guestButtons(l.Session)...)
	l.board.HardToggle(&l.form, &rows)

	switch choice, err := l.board.Picked(); {
	case endless:
		l.Room.Choose(lastMatch(l.Shell))
	case play && err != nil:
		l.Warn(err)
	case play:
		l.Room.PlayStage(choice)
	case err == nil && choice != l.announced:
		l.announced = choice
		l.Room.Choose(choice)
	}
}

func (l *questLobby) showGuestSide(c canvas.Canvas) {
	choice, place := l.State.Choice, worldmap.ButtonsPlace
	if choice.Arena != l.followed {
		l.followed = choice.Arena
		l.board.Grant(choice.Arena)
	}
	l.board.Show(&l.form, c, l.State.Seats, choice.Hard)
	c.Text(hostIsBusy(l.Session, "the stage"), canvas.Pt(place.Center().X, place.Y+24), canvas.TextStyle{Size: widget.Normal, Color: canvas.Fur, Align: canvas.Center, MaxWidth: place.W})
	widget.Spinner(c, canvas.Pt(place.Center().X, place.Y+76), l.UI.Clock)
	l.DrawConnection(c, canvas.XYWH(place.X, place.Y+114, place.W, 64))
}
