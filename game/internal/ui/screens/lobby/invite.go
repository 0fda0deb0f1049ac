package lobby

import (
	"errors"
	"fmt"
	"strings"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/widget"
)

// invitePanel shows one of a host's invites, and what can be done with it.
type invitePanel struct {
	shown int
	short bool // the plain invite, though there is a web invite
}

func (p *invitePanel) show(s *session.Session, form *widget.Form, c canvas.Canvas, more ...widget.Action) {
	invites := s.State.Invites
	if len(invites) == 0 {
		return
	}
	p.shown %= len(invites)
	name, invite, caption := p.inView(&s.State)
	if s.InviteChanged {
		caption = "The invite has changed. Send them this new one."
	}
	drawCode(c, caption, invite)

	buttons := append([]widget.Action{{Label: "Copy invite", Do: func() { s.CopyInvite(name, invite) }}}, more...)
	if s.UI.Nav.Copy {
		s.CopyInvite(name, invite)
	}
	if s.State.WebInvites != nil {
		const note = "The short invite is easier to type, but a browser needs the web one."
		other := widget.Action{Label: "Short invite", Note: note, Do: func() { p.short = !p.short }}
		if p.short {
			other.Text = "Web invite"
		}
		buttons = append(buttons, other)
	}
	if len(invites) > 1 {
		note := fmt.Sprintf("This is %d of this machine's %d. If one doesn't work, try the next.", p.shown+1, len(invites))
		buttons = append(buttons, widget.Action{Label: "Another address", Note: note, Do: func() { p.shown++ }})
	}
	if s.Options.Network.Internet {
		const note = "If your friend's game shows a reply code, it goes here."
		buttons = append(buttons, widget.Action{Label: "Enter reply code", Note: note, Do: func() { askReplyCode(s) }})
	}
	row := canvas.Around(codeButtons.Center(), min(codeButtons.W, 333*float64(len(buttons))), codeButtons.H)
	if len(buttons) > 4 {
		row.H = 45 // for the smaller type
	}
	form.Buttons(row, buttons...)
}

func (p *invitePanel) inView(state *room.State) (name, invite, caption string) {
	if state.WebInvites == nil || p.short {
		return "invite", state.Invites[p.shown], "Send them this invite. They choose Join, and paste it."
	}
	if invite = state.WebInvites[p.shown]; strings.Contains(invite, "://") {
		return "link", invite, "Send them this link. They open it in a browser, or paste it at Join in the game."
	}
	return "web invite", invite, "Send them this web invite and backpaw.html. They open that, choose Join, and paste it."
}

func askReplyCode(s *session.Session) {
	s.Ask("", &widget.Prompt{
		Heading: "Reply code", Verb: "Connect", MaxRunes: maxInviteRunes,
		Help: "Type or paste the code on your friend's screen. It lets your two routers open a path to each other.",
		Submit: func(code string) error {
			if code == "" {
				return errors.New("there is no code here yet: type or paste the one on your friend's screen")
			}
			s.Room.TakeReplyCode(code)
			s.Pop()
			return nil
		},
	})
}
