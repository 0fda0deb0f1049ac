// Package newmatch is the screens that start a match at this machine: Play,
// the tutorial, and Arenas with its records.
package newmatch

import (
	"cmp"
	"errors"
	"slices"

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

var partnerOptions = []picker.Option{
	room.BotPartner:   {Name: "Me and a bot", Note: "A bot plays the blue panda."},
	room.LocalPartner: {Name: "Two of us", Note: "Share the keyboard, or press a pad's button to play with it."},
	room.NoPartner:    {Name: "Just me", Note: "One panda against all the slimes."},
}

// setupPage picks an offline match.
type setupPage struct {
	*shell.Shell
	form    widget.Form
	pick    *picker.Picker
	preview picker.Preview
	partner room.Partner
	lag     picker.Lag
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
	s.Push(shell.Page{Screen: &setupPage{Shell: s, pick: pick, partner: partner, lag: picker.Lag{FromFlags: s.Base.Network.Lag != lag.Config{}}}})
}

func (*setupPage) Title() string { return "Play" }

func (p *setupPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, "Play")
	widget.Panel(c, picker.Panel)
	start := p.form.Button(picker.StartPlace, "Start")
	rows := picker.RowsPlace
	p.pick.Rows(&p.form, c, &rows)
	partners := slices.Clone(partnerOptions)
	if p.pick.Choice.Mode == sim.Versus {
		partners[room.NoPartner].Note = "Versus takes two: pick a bot or a friend."
	}
	picker.Tabs(&p.form, c, &rows, "Who plays", partners, &p.partner)
	p.lag.Possible = p.partner == room.BotPartner
	picker.More{Choice: &p.pick.Choice, Lag: &p.lag}.Row(p.Shell, &p.form, c, rows.Next())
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
		p.remember()
		p.Pop()
	} else if start {
		p.Warn(p.start())
	}
}

func (p *setupPage) start() (err error) {
	options := p.Base
	if options.Choice, err = p.pick.Picked(); err != nil {
		return errors.New("this map can't be played; pick another arena")
	}
	if options.Choice.Mode == sim.Versus && p.partner == room.NoPartner {
		return errors.New("versus takes two; play with a bot or a friend, or pick another mode")
	}
	options.Partner, options.Split = p.partner, p.lag.BothScreens()
	options.Network.Lag.Latency = cmp.Or(p.lag.Latency(), options.Network.Lag.Latency)
	if !p.lag.On() {
		options.Choice.Sync = rollback.Rollback
	}
	p.remember()
	p.EnterRoom(options, "", room.Play)
	return nil
}

func (p *setupPage) remember() {
	if p.pick.Arenas.Picked().Err == nil {
		p.Settings.Match.Partner = p.partner.String()
		p.pick.Remember(p.Shell)
	}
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
