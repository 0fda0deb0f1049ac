package lobby

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/screens/play"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/widget"
)

// connectingScreen shows while a port opens or a host is dialled. When the
// routers need help, it has the guest's reply code.
type connectingScreen struct {
	*session.Session
	form widget.Form
}

// NewConnecting returns the screen of a room that is not yet open.
func NewConnecting(s *session.Session) widget.Screen { return &connectingScreen{Session: s} }

func (s *connectingScreen) Title() string {
	if s.State.ReplyCode != "" {
		return "Reply code"
	}
	return "Connecting"
}

func (s *connectingScreen) Show(ui *widget.UI, c canvas.Canvas) {
	if s.State.Role == room.Offline {
		return // for a frame at most
	}
	s.form.Begin(ui, c)
	widget.Panel(c, codePanel)
	if s.State.ReplyCode != "" {
		widget.Heading(c, "Send this back")
		showReplyCode(s.Session, &s.form, c)
	} else {
		widget.Heading(c, "Connecting")
		doing := "Looking for your friend's game"
		if s.State.Role == room.Hosting {
			doing = "Getting your invite ready"
		}
		widget.Centered(c, doing, codeBox.Center(), widget.Large, canvas.Fur)
		widget.Spinner(c, canvas.Pt(canvas.Width/2, codeBox.Bottom()), ui.Clock)
	}
	drawNews(s.Session, c, sim.Running)
	if s.form.Footer("Cancel") {
		s.Leave()
	}
}

// waitingScreen shows a host's invite until a friend uses it.
type waitingScreen struct {
	*session.Session
	form   widget.Form
	invite invitePanel
}

// NewWaiting returns the screen of a host with an open seat and no friend yet.
func NewWaiting(s *session.Session) widget.Screen { return &waitingScreen{Session: s} }

func (*waitingScreen) Title() string { return "Waiting for a friend" }

func (s *waitingScreen) Show(ui *widget.UI, c canvas.Canvas) {
	s.form.Begin(ui, c)
	widget.Heading(c, "Invite your friends")
	widget.Panel(c, codePanel)
	warmUp := widget.Action{Label: "Warm up", Note: "Punch some slimes until a friend is here.", Do: func() { play.WarmUp(s.Session) }}
	withBots := widget.Action{Label: "Start with a bot", Note: "Go on to the lobby. A friend who comes later takes the bot's seat, also in mid-match.", Do: func() {
		for _, seat := range s.OpenSeats() {
			s.Room.SetBot(seat, true)
		}
	}}
	s.invite.show(s.Session, &s.form, c, warmUp, withBots)
	drawNews(s.Session, c, sim.Idle)
	if s.form.Footer("Stop hosting") {
		s.AskToLeave(s.Leave)
	}
}
