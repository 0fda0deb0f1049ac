package newmatch

import (
	"slices"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/lineup"
	"backpaw/game/internal/ui/picker"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

// playersPage is where each player presses a button to join. seatcards.go draws the seats.
type playersPage struct {
	*shell.Shell
	form   widget.Form
	choice *room.Choice
	start  func()

	// bystanders are pads that joined here and haven't moved the focus, so that
	// a second press of the button that joined doesn't start the match.
	bystanders []controls.Player
	gestures   [sim.MaxSeats]gesture
}

// gesture is a panda's answer to its player's press, by which they find their seat.
type gesture struct {
	action sim.Action
	at     time.Duration
}

// OpenPlayers shows who plays a match, which the players may start from there.
func OpenPlayers(s *shell.Shell, choice *room.Choice, start func()) {
	c, l := s.UI.Controls, &s.Lineup
	for seat := len(*l) - 1; seat >= 0; seat-- {
		if player := &(*l)[seat].Player; c.Stranded(*player) && l.CanRemove(seat) {
			l.Remove(seat)
		} else {
			*player = c.AsItIs(*player)
		}
	}
	if people := l.Seating().People(); len(people) == 1 { // who has had every device, and now needs one
		c.SetParty(nil)
		(*l)[people[0]].Player = c.Current()
	}
	c.SetParty(l.Party())
	s.Push(shell.Page{Screen: &playersPage{Shell: s, choice: choice, start: start}})
}

func (p *playersPage) inTeams() bool { return p.choice.InTeams(len(p.Lineup)) }

func (*playersPage) Title() string { return "Who plays" }

func (p *playersPage) Show(ui *widget.UI, c canvas.Canvas) {
	start := p.hearPlayers(ui)
	p.form.Begin(ui, c)
	widget.Heading(c, "Who plays?")
	widget.Panel(c, picker.Panel)

	bottom := canvas.XYWH(picker.Panel.X+26, picker.Panel.Bottom()-82, picker.Panel.W-52, 58)
	start = p.form.Button(widget.Column(bottom, 0, 4), "Start") || start
	done := p.form.Button(widget.Column(bottom, 1, 4), "Done")
	p.form.Note("Go back to the choice of what to play.")
	for seat := range sim.MaxSeats {
		p.showSeat(c, widget.Column(canvas.XYWH(bottom.X, picker.Panel.Y+24, bottom.W, 436), seat, sim.MaxSeats), seat)
	}
	aside := widget.Column(bottom, 1, 2)
	if err := p.choice.Seats(len(p.Lineup)); err != nil {
		widget.Paragraph(c, shell.Sentence(err), aside.Inset(4), canvas.TextStyle{Size: widget.Small, Color: canvas.Red, Align: canvas.Right})
	} else if p.choice.CanTeam(len(p.Lineup)) {
		p.form.Toggle(aside, "Teams", &p.choice.Teams)
		p.form.Note("Two teams, or else each panda for itself.")
	}
	ui.Controls.SetParty(p.Lineup.Party())

	if p.form.Footer("Back") || done {
		p.Pop()
	} else if start {
		p.start()
	}
}

// hearPlayers acts on the presses that are about one player's own seat, and
// takes them from the menu. It reports whether a player asks to start.
func (p *playersPage) hearPlayers(ui *widget.UI) (start bool) {
	c := ui.Controls
	if player, ok := c.Joining(); ok {
		ui.Ignore()
		p.join(player)
		return false
	}
	for _, seat := range slices.Backward(p.Lineup.Seating().People()) {
		own := p.Lineup[seat].Player
		switch {
		case !p.Lineup.CanRemove(int(seat)) && c.Stranded(own):
			p.Lineup[seat].Player = controls.LeftKeys
		case p.Lineup.CanRemove(int(seat)) && (c.Stranded(own) || c.Backs(own)):
			ui.Ignore()
			ui.Cue(widget.WentBack)
			p.remove(int(seat))
		case c.Presses(own, controls.Menu) && own.Keys() == controls.Solo:
			start = true
		case c.Presses(own, controls.Jump) && slices.Contains(p.bystanders, own):
			ui.Nav.Accept = false
			p.gestures[seat] = gesture{sim.Cheering, ui.Clock}
		case c.Presses(p.playerIn(seat), controls.Punch) || c.Presses(own, controls.Punch):
			p.gestures[seat] = gesture{sim.Jab, ui.Clock}
		case slices.ContainsFunc(directions, func(way controls.Action) bool { return c.Presses(own, way) }):
			p.bystanders = slices.DeleteFunc(p.bystanders, func(other controls.Player) bool { return other == own })
		}
	}
	return start
}

// playerIn returns what a seat's person will play with, if nobody else joins.
func (p *playersPage) playerIn(seat sim.Seat) controls.Player {
	return controls.Spread(p.Lineup.Party())[slices.Index(p.Lineup.Seating().People(), seat)]
}

var directions = []controls.Action{controls.Left, controls.Right, controls.Up, controls.Down}

func (p *playersPage) join(player controls.Player) {
	if !p.Lineup.Join(player) {
		p.UI.Warn("All four seats are taken.")
		return
	}
	p.Sound.Cue(sound.Joined)
	if player.Keys() == controls.Solo {
		p.bystanders = append(p.bystanders, player)
	}
	seat := slices.IndexFunc(p.Lineup, func(s lineup.Seat) bool { return !s.Bot && s.Player == player })
	p.gestures[seat] = gesture{sim.Cheering, p.UI.Clock}
}

func (p *playersPage) remove(seat int) {
	p.Lineup.Remove(seat)
	p.gestures = [sim.MaxSeats]gesture{}
	if len(p.Lineup.Party()) == 1 { // and so the only one left to work the menu
		p.bystanders = nil
	}
}
