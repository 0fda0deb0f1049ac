package lobby

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/roster"
	"backpaw/game/internal/ui/screens/worldmap"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

var (
	questSeatsPlace     = canvas.XYWH(40, 85, 1200, roster.SlimHeight)
	questSidelinesPlace = canvas.XYWH(40, 155, 1200, roster.SidelineHeight)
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
	l.board.Shrink()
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
	showSeats(l.Session, &l.form, c, questSeatsPlace)
	roster.ShowSidelines(l.Session, c, questSidelinesPlace)
	if l.form.Footer("Leave") {
		l.AskToLeave(l.Leave)
	}
}

func (l *questLobby) showHostSide(c canvas.Canvas) {
	play, rows := l.board.Show(&l.form, c, l.State.Seats, l.Hard), l.board.ButtonRows()
	play = startButton(l.Session, &l.form, rows.Next(), "Play") || play
	endless := l.form.Button(rows.Next(), "Co-op or versus")
	l.form.Note("Leave the quest for an arena, with the same friends.")
	l.form.Buttons(rows.Next(), roleButtons(l.Session)...)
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
	rows := widget.Rows{Place: canvas.XYWH(place.X, place.Y+8, place.W, 58), Gap: 8}
	widget.Caption(c, &rows, hostIsBusy(l.Session, "the stage"), canvas.Gold)
	showReadyButton(l.Session, &l.form, rows.Next())
	l.form.Buttons(rows.Next(), roleButtons(l.Session)...)
}
