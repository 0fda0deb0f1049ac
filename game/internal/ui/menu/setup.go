package menu

import (
	"errors"
	"slices"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
	"backpaw/net/lag"
	"backpaw/rollback"
)

// The layout that the offline setup and the online lobby share.
var (
	lobbyPanel   = canvas.XYWH(50, 104, 1180, 556)
	lobbyPreview = canvas.XYWH(80, 132, 560, 315)
	lobbySeats   = canvas.XYWH(76, 470, 568, 166)
	lobbyStart   = canvas.XYWH(672, 126, 532, 68)
	lobbyRows    = widget.Rows{Place: canvas.XYWH(672, 206, 532, 48), Gap: 7}
)

var (
	partnerOptions = []option{
		room.BotPartner:   {"Bot", "A bot plays the blue panda."},
		room.LocalPartner: {"A friend here", "Share the keyboard, or press a button on a pad to take a panda with it."},
		room.NoPartner:    {"Nobody", "One panda against all the slimes."},
	}
	partnerWords = []string{room.BotPartner: "bot", room.LocalPartner: "local", room.NoPartner: "none"}

	lagOptions = []option{
		{"None", "Put the bot behind a slow link, to feel the netcode at work."},
		{"50 ms", "Each way, as across a continent."},
		{"200 ms", "Each way, as across the world on a bad day."},
		{"480 ms", "Each way: nearly a second there and back."},
	}
	lags = []time.Duration{0, 50 * time.Millisecond, 200 * time.Millisecond, 480 * time.Millisecond}
)

// setupPage picks an offline match.
type setupPage struct {
	*app
	form    widget.Form
	picker  *picker
	preview preview
	partner room.Partner
	lag     int
	split   bool
}

func (a *app) openSetup() { a.openSetupWith(a.newPicker()) }

func (a *app) openSetupWith(picker *picker) {
	partner := room.Partner(max(0, slices.Index(partnerWords, a.settings.Match.Partner)))
	a.push(page{Screen: &setupPage{app: a, picker: picker, partner: partner}})
}

func (*setupPage) Title() string { return "Play" }

func (p *setupPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, "Play")
	widget.Panel(c, lobbyPanel)
	start := p.form.Button(lobbyStart, "Start")
	rows := lobbyRows
	choose(&p.form, rows.Next(), "Partner", partnerOptions, &p.partner)
	p.picker.rows(&p.form, &rows, false)
	if p.partner == room.BotPartner {
		choose(&p.form, rows.Next(), "Pretend lag", lagOptions, &p.lag)
	}
	if p.lagged() {
		choose(&p.form, rows.Next(), "Netcode", syncOptions, &p.picker.choice.Sync)
		p.form.Toggle(rows.Next(), "Both screens", &p.split)
		p.form.Note("See what the bot sees, beside what you see.")
	}
	p.preview.draw(p.app, c, lobbyPreview, p.picker.arenas.picked())
	second := [...]seatCard{room.BotPartner: {"Bot", "plays along"}, room.LocalPartner: {sim.Seat(1).Name(), "your friend"}, room.NoPartner: {}}
	drawSeats(c, ui.Clock, [...]seatCard{{setup.NameFor(0, p.base.Name), "you"}, second[p.partner]})

	if p.form.Footer("Back") {
		p.pop()
	} else if start {
		p.warn(p.start())
	}
}

func (p *setupPage) lagged() bool { return p.partner == room.BotPartner && p.lag > 0 }

func (p *setupPage) start() (err error) {
	options := p.base
	if options.Choice, err = p.picker.picked(); err != nil {
		return errors.New("this map can't be played; pick another arena")
	}
	if options.Choice.Mode == sim.Versus && p.partner == room.NoPartner {
		return errors.New("versus takes two; pick a partner, or another mode")
	}
	options.Partner, options.Split = p.partner, p.lagged() && p.split
	if p.lagged() {
		options.Network.Lag.Latency = lags[p.lag]
	} else if options.Network.Lag == (lag.Config{}) {
		options.Choice.Sync = rollback.Rollback
	}
	p.settings.Match.Partner = partnerWords[p.partner]
	p.rememberPick(p.picker)
	p.enter(options, "", room.Play)
	return nil
}

func (a *app) playTutorial() {
	arena, err := levels.Builtin("tutorial")
	if err != nil {
		a.warn(err)
		return
	}
	options := a.base
	options.Choice, options.Partner, options.Split = room.Choice{Arena: arena, Mode: sim.Tutorial}, room.NoPartner, false
	a.enter(options, "", room.Play)
}

// seatCard is who sits in a seat. With no name, nobody does.
type seatCard struct{ name, note string }

func drawSeats(c canvas.Canvas, clock time.Duration, cards [sim.MaxSeats]seatCard) {
	for i, card := range cards {
		place, seat := widget.Column(lobbySeats, i, sim.MaxSeats), sim.Seat(i)
		c.Box(place, 16, canvas.Trough.Alpha(0.5))
		if card.name == "" {
			c.Text("Empty seat", place.Center(), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted.Alpha(0.6), Align: canvas.Center})
			continue
		}
		c.Border(place, 16, 3, view.SeatColor(seat))
		panda := view.Pose{Kind: sim.Panda, Owner: seat, Action: sim.Idle, Tick: ticksOf(clock) + 20*float64(i), FacesLeft: i == 1}
		panda.Draw(c, canvas.Pt(place.Center().X, place.Y+106), 1.2)
		style := canvas.TextStyle{Size: widget.Normal, Color: view.SeatColor(seat), Align: canvas.Center, MaxWidth: place.W - 20}
		c.Text(card.name, canvas.Pt(place.Center().X, place.Y+123), style)
		style.Size, style.Color = 15, canvas.Muted
		c.Text(card.note, canvas.Pt(place.Center().X, place.Y+147), style)
	}
}
