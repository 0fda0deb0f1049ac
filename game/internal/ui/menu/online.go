package menu

import (
	"errors"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

// maxInviteRunes leaves room for an invite with several addresses, pasted with
// quotes around it.
const maxInviteRunes = store.MaxTextBytes

// reach is one answer to who may join a host.
type reach struct {
	name, text        string
	mascot            sim.Kind
	private, internet bool
}

var reaches = [...]reach{
	{"Nearby", "For a friend on your own network or VPN. The invite is just your address, and anyone there can use it.", sim.Hopper, false, false},
	{"Private", "The same, but the invite holds a secret. Nobody gets in without it, not even to watch.", sim.Spiky, true, false},
	{"Internet", "For a friend anywhere, with a secret invite. Asks your router to open a port, and a STUN server for your public address.", sim.Golden, true, true},
}

// hostingPage asks who may join. Nothing is opened or contacted until then.
type hostingPage struct {
	*app
	form widget.Form
}

func (a *app) openHosting() { a.push(page{Screen: &hostingPage{app: a}}) }

func (*hostingPage) Title() string { return "Host" }

func (p *hostingPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, "Where is your friend?")
	for i, reach := range reaches {
		place := widget.Column(canvas.XYWH(130, 150, 1020, 410), i, len(reaches)).Inset(6)
		state := p.form.Item(place, reach.name)
		top, color := widget.Face(c, place, state)
		mascot := view.Pose{Kind: reach.mascot, Owner: sim.Nobody, Action: sim.Idle, Tick: ticksOf(ui.Clock) + 15*float64(i)}
		c.Circle(canvas.Pt(top.Center().X, top.Y+98), 74, canvas.Night)
		mascot.Draw(c, canvas.Pt(top.Center().X, top.Y+136), 2.2)
		c.Text(reach.name, canvas.Pt(top.Center().X, top.Y+210), canvas.TextStyle{Size: widget.Large, Color: color, Align: canvas.Center})
		widget.Paragraph(c, reach.text, canvas.XYWH(top.X+24, top.Y+244, top.W-48, 140),
			canvas.TextStyle{Size: widget.Small, Color: color, Align: canvas.Center})
		if state.Chosen {
			ui.Cue(widget.Accepted)
			p.host(reach)
		}
	}
	if p.form.Footer("Back") {
		p.pop()
	}
}

func (a *app) host(reach reach) {
	options, picker := a.base, a.newPicker()
	if picker.arenas.picked().err != nil {
		picker.arenas.pickKey(levels.Default)
	}
	options.Choice, _ = picker.picked()
	options.Network.Private, options.Network.Internet, options.AutoStart = reach.private, reach.internet, false
	a.enter(options, "", room.Host)
}

func (a *app) askInvite(toWatch bool) {
	verb, open := "Join", room.Join
	if toWatch {
		verb, open = "Watch", room.Watch
	}
	a.ask("", &widget.Prompt{
		Heading: verb, Verb: verb, MaxRunes: maxInviteRunes, Recent: a.settings.Network.Recent,
		Help:    "Type or paste the invite from your friend's screen. They get one by choosing Host.",
		Example: "192.168.1.20:7777",
		Submit: func(invite string) error {
			if invite == "" {
				return errors.New("there is no invite here yet: type or paste the one on your friend's screen")
			}
			dialer, err := connect.NewDialer(invite, a.base.Network) // only to check the invite: it dials nothing
			if err != nil {
				return err
			}
			dialer.Close()
			a.enter(a.base, invite, func(options room.Options) *room.Room { return open(invite, options) })
			return nil
		},
	})
}
