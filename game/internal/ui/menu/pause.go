package menu

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
)

func (s *playScreen) setMenu(open bool) {
	s.menuOpen, s.menu = open, widget.Form{}
	s.room.Pause(open)
}

// showMenu shows the menu over a match, beside how to play.
func (s *playScreen) showMenu(ui *widget.UI, c canvas.Canvas) {
	c.Box(c.Bounds(), 0, canvas.Ink.Alpha(0.45))
	s.menu.Begin(ui, c)
	heading := "Paused"
	if s.state.Role != room.Offline {
		heading = "The match goes on"
	}
	widget.Panel(c, canvas.XYWH(90, 120, 400, 470))
	widget.Centered(c, heading, canvas.Pt(290, 160), widget.Large, canvas.Fur)
	rows := widget.Rows{Place: canvas.XYWH(114, 196, 352, 52), Gap: 8}
	resume := s.menu.Button(rows.Next(), "Resume")
	if s.menu.Button(rows.Next(), "Settings") {
		s.openSettings()
	}
	if s.stage.picture.Online {
		if s.menu.Button(rows.Next(), "Network graph") {
			s.stage.showNet, resume = !s.stage.showNet, true
		}
		s.menu.Note("Show or hide ping, loss, delay and rollbacks. F3 does this too.")
	}
	if s.state.Role != room.Watching {
		if s.menu.Button(rows.Next(), "End the match") {
			s.room.EndMatch()
		}
		s.menu.Note("Go to the results, and perhaps a rematch. The replay is kept.")
	}
	leave := s.menu.Button(rows.Next(), "Leave")
	s.menu.Note("Go back to the menus, with no results or rematch. The replay is kept.")
	if s.state.Role != room.Offline && s.state.Together {
		s.drawConnection(c, canvas.XYWH(114, 502, 352, 64))
	} else {
		resting := view.Pose{Kind: sim.Hopper, Owner: sim.Nobody, Action: sim.Idle, Tick: ticksOf(ui.Clock)}
		resting.Draw(c, canvas.Pt(290, 566), 1.3)
	}
	s.drawHowTo(c, canvas.XYWH(510, 120, 680, 470))

	if leave {
		s.leave()
	} else if s.menu.Footer("Resume") || resume || ui.Controls.AsksForMenu(s.players()...) {
		s.setMenu(false)
	}
}

// hint names a player's keys for some actions.
func (a *app) hint(player controls.Player, caption string, actions ...controls.Action) widget.Hint {
	hint := widget.Hint{Caption: caption}
	for _, action := range actions {
		hint.Keys = append(hint.Keys, a.ui.Controls.Label(player, action))
	}
	return hint
}

// drawControls shows a player's main controls in one row.
func (a *app) drawControls(c canvas.Canvas, center canvas.Point, player controls.Player, mode sim.Mode) {
	hints := []widget.Hint{
		a.hint(player, "Move", controls.Left, controls.Right),
		a.hint(player, "Jump", controls.Jump),
		a.hint(player, "Punch", controls.Punch),
		a.hint(player, "Hold to rewind", controls.Rewind),
	}
	if mode == sim.Versus {
		hints = append(hints, a.hint(player, "Time bolt", controls.Bolt))
	}
	if player == controls.Solo {
		hints = append(hints, a.hint(player, "More", controls.Menu))
	}
	strip := canvas.Around(center, widget.HintsWidth(hints...)+36, 38)
	c.Box(strip, 14, canvas.Panel)
	if player != controls.Solo {
		c.Border(strip, 14, 2, view.SeatColor(sim.Seat(player)))
	}
	widget.Hints(c, center, hints...)
}

// moves is all that a panda can do.
var moves = []struct {
	caption string
	actions []controls.Action
}{
	{"Run", []controls.Action{controls.Left, controls.Right}},
	{"Jump; hold to go higher", []controls.Action{controls.Jump}},
	{"Drop through a platform", []controls.Action{controls.Down}},
	{"Punch; the third launches", []controls.Action{controls.Punch}},
	{"Uppercut", []controls.Action{controls.Up, controls.Punch}},
	{"Dive, in the air", []controls.Action{controls.Down, controls.Punch}},
	{"Rewind, while you hold it", []controls.Action{controls.Rewind}},
	{"Time bolt, in versus", []controls.Action{controls.Bolt}},
}

func (v *visit) drawHowTo(c canvas.Canvas, card canvas.Rect) {
	widget.Panel(c, card)
	players := v.players()
	if len(players) == 0 {
		players = []controls.Player{controls.Solo}
	}
	y := card.Y + 56
	for i, player := range players {
		name, color := "YOUR KEYS", canvas.Gold
		if player != controls.Solo {
			name, color = [...]string{"RED", "BLUE"}[player], view.SeatColor(sim.Seat(player))
		}
		x := card.X + 330 + 170*float64(i)
		c.Text(name, canvas.Pt(x, card.Y+26), canvas.TextStyle{Size: 15, Color: color})
		for row, move := range moves {
			v.hint(player, "", move.actions...).Draw(c, canvas.Pt(x, y+37*float64(row)))
		}
	}
	for row, move := range moves {
		c.Text(move.caption, canvas.Pt(card.X+30, y+37*float64(row)), canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
	}
	const tips = "What you hit last is yours, and rewinds with you. Let go, and it all plays again. " +
		"A rewind also takes back a wound or a knockout. Stand still by a fallen partner to help them up."
	widget.Paragraph(c, tips, canvas.XYWH(card.X+30, card.Bottom()-110, card.W-60, 100), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted})
}
