// Package newmatch is the screens that start a match at this machine: Play,
// the tutorial, and Arenas with its records.
package newmatch

import (
	"errors"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/picker"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
	"backpaw/net/lag"
	"backpaw/rollback"
)

var (
	partnerOptions = []picker.Option{
		room.BotPartner:   {Name: "Bot", Note: "A bot plays the blue panda."},
		room.LocalPartner: {Name: "A friend here", Note: "Share the keyboard, or press a button on a pad to take a panda with it."},
		room.NoPartner:    {Name: "Nobody", Note: "One panda against all the slimes."},
	}

	lagOptions = []picker.Option{
		{Name: "None", Note: "Put the bot behind a slow link, to feel the netcode at work."},
		{Name: "50 ms", Note: "Each way, as across a continent."},
		{Name: "200 ms", Note: "Each way, as across the world on a bad day."},
		{Name: "480 ms", Note: "Each way: nearly a second there and back."},
	}
	lags = []time.Duration{0, 50 * time.Millisecond, 200 * time.Millisecond, 480 * time.Millisecond}
)

// setupPage picks an offline match.
type setupPage struct {
	*shell.Shell
	form    widget.Form
	pick    *picker.Picker
	preview picker.Preview
	partner room.Partner
	lag     int
	split   bool
}

// Open shows the Play screen.
func Open(s *shell.Shell) { openWith(s, picker.New(s)) }

// OpenWithMap shows it with a map's file picked.
func OpenWithMap(s *shell.Shell, path string) {
	pick := picker.New(s)
	pick.Arenas.PickKey(path)
	openWith(s, pick)
}

func openWith(s *shell.Shell, pick *picker.Picker) {
	partner, _ := room.PartnerNamed(s.Settings.Match.Partner)
	s.Push(shell.Page{Screen: &setupPage{Shell: s, pick: pick, partner: partner}})
}

func (*setupPage) Title() string { return "Play" }

func (p *setupPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, "Play")
	widget.Panel(c, picker.Panel)
	start := p.form.Button(picker.StartPlace, "Start")
	rows := picker.RowsPlace
	picker.Choose(&p.form, rows.Next(), "Partner", partnerOptions, &p.partner)
	p.pick.Rows(&p.form, &rows, false)
	if p.partner == room.BotPartner {
		picker.Choose(&p.form, rows.Next(), "Pretend lag", lagOptions, &p.lag)
	}
	if p.lagged() {
		picker.Choose(&p.form, rows.Next(), "Netcode", picker.Syncs, &p.pick.Choice.Sync)
		p.form.Toggle(rows.Next(), "Both screens", &p.split)
		p.form.Note("See what the bot sees, beside what you see.")
	}
	rules := p.pick.Choice.Rules()
	if p.partner == room.NoPartner {
		rules.Players = 1
	}
	p.preview.Draw(p.Shell, c, picker.PreviewPlace, p.pick.Arenas.Picked(), rules)
	second := [...]picker.SeatCard{
		room.BotPartner:   {Name: "Bot", Note: "plays along"},
		room.LocalPartner: {Name: sim.Seat(1).Name(), Note: "your friend"},
		room.NoPartner:    {},
	}
	picker.DrawSeats(c, ui.Clock, picker.SeatCard{Name: setup.NameFor(0, p.Base.Name), Note: "you"}, second[p.partner])

	if p.form.Footer("Back") {
		p.Pop()
	} else if start {
		p.Warn(p.start())
	}
}

func (p *setupPage) lagged() bool { return p.partner == room.BotPartner && p.lag > 0 }

func (p *setupPage) start() (err error) {
	options := p.Base
	if options.Choice, err = p.pick.Picked(); err != nil {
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
	p.Settings.Match.Partner = p.partner.String()
	p.pick.Remember(p.Shell)
	p.EnterRoom(options, "", room.Play)
	return nil
}

// PlayTutorial starts the tutorial at once.
func PlayTutorial(s *shell.Shell) {
	arena, err := levels.Builtin(room.TutorialArena)
	if err != nil {
		s.Warn(err)
		return
	}
	options := s.Base
	options.Choice, options.Partner, options.Split = room.Choice{Version: s.Base.Choice.Version, Arena: arena, Mode: sim.Tutorial}, room.NoPartner, false
	s.EnterRoom(options, "", room.Play)
}
