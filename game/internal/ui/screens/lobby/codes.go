package lobby

import (
	"strings"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

// The layout of the screens that show a code to pass on.
var (
	codePanel   = canvas.XYWH(110, 108, 1060, 548)
	codeBox     = canvas.XYWH(140, 178, 1000, 132)
	codeButtons = canvas.XYWH(140, 326, 1000, 58)
	codeNews    = canvas.XYWH(300, 408, 840, 230)
)

// codesPage has the invite or the reply code in the middle of a match, for when a path is lost.
type codesPage struct {
	*session.Session
	form   widget.Form
	invite invitePanel
}

// OpenCodes shows the reply code if there is one, and else the invite.
func OpenCodes(s *session.Session) { s.Push(shell.Page{Screen: &codesPage{Session: s}}) }

func (p *codesPage) Title() string {
	if p.State.ReplyCode == "" {
		return "Invite"
	}
	return "Reply code"
}

func (p *codesPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, p.Title())
	widget.Panel(c, codePanel)
	if p.State.ReplyCode == "" {
		p.invite.show(p.Session, &p.form, c)
	} else {
		showReplyCode(p.Session, &p.form, c)
	}
	drawNews(p.Session, c, sim.Idle)
	if p.form.Footer("Back") || !p.HasCodes() {
		p.Pop()
	}
}

func showReplyCode(s *session.Session, form *widget.Form, c canvas.Canvas) {
	drawCode(c, "The routers need a hand. Send your friend this reply code to paste, and stay in the game.", s.State.ReplyCode)
	if form.Button(widget.Column(codeButtons, 1, 3), "Copy reply code") || s.UI.Nav.Copy {
		s.UI.Copy("reply code", s.State.ReplyCode)
	}
}

// drawCode shows text to be read aloud or copied, as large as it fits.
func drawCode(c canvas.Canvas, caption, code string) {
	c.Text(caption, canvas.Pt(canvas.Width/2, 146), canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, Align: canvas.Center})
	c.Box(codeBox, 16, canvas.Ink)
	c.Border(codeBox, 16, 3, canvas.Dusk)
	inner := codeBox.Inset(10)
	if page, invite, isLink := strings.Cut(code, "#"); isLink {
		code = page + "\n#" + invite
	} else {
		code = strings.Replace(code, "/", "/\n", 1) // the secret has a line of its own
	}
	var size, height float64
	for _, size = range [...]float64{64, 38, widget.Large, widget.Normal, widget.Small} {
		if height = float64(len(canvas.Wrap(code, size, inner.W))) * size * 1.4; height <= inner.H {
			break
		}
	}
	widget.Paragraph(c, code, canvas.Around(inner.Center(), inner.W, height), canvas.TextStyle{Size: size, Color: canvas.Gold, Align: canvas.Center})
}

// drawNews shows this side's panda, and as much of the latest news as fits.
func drawNews(s *session.Session, c canvas.Canvas, action sim.Action) {
	panda := view.Pose{Kind: sim.Panda, Action: action, Tick: shell.Ticks(s.UI.Clock)}
	if len(s.Seats()) > 0 {
		panda.Owner = s.Seats()[0]
	}
	var lines []string
	for _, text := range s.News {
		lines = append(lines, canvas.Wrap("• "+label.Clean(text, 1000), widget.Small, codeNews.W)...)
	}
	if s.State.Phase == room.Waiting {
		if s.State.WebInvites == nil {
			lines = append(lines, "• For a friend with only a browser, host again with Browsers switched on.")
		}
		lines = append(lines, "• One invite is for all of them. You pick what to play once the first is here.",
			"• Waiting for a friend"+strings.Repeat(".", 1+int(s.UI.Clock.Seconds()*2)%3))
	}
	feet := canvas.Pt(215, 600)
	if len(lines) == 0 {
		feet.X = canvas.Width / 2
	}
	panda.Draw(c, feet, 1.9)
	const lineHeight = 25
	lines = lines[max(0, len(lines)-int(codeNews.H/lineHeight)):]
	y := codeNews.Center().Y - lineHeight*float64(len(lines)-1)/2
	for i, line := range lines {
		c.Text(line, canvas.Pt(codeNews.X, y+lineHeight*float64(i)), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted})
	}
}
