package play

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
)

// hint names a player's keys for some actions.
func (s *MatchScreen) hint(player controls.Player, caption string, actions ...controls.Action) widget.Hint {
	hint := widget.Hint{Caption: caption}
	for _, action := range actions {
		hint.Keys = append(hint.Keys, s.UI.Controls.Label(player, action))
	}
	return hint
}

// drawControls shows a player's main controls in one row.
func (s *MatchScreen) drawControls(c canvas.Canvas, center canvas.Point, player controls.Player, mode sim.Mode) {
	hints := []widget.Hint{
		s.hint(player, "Move", controls.Left, controls.Right),
		s.hint(player, "Jump", controls.Jump),
		s.hint(player, "Punch", controls.Punch),
		s.hint(player, "Hold to rewind", controls.Rewind),
	}
	if mode == sim.Versus {
		hints = append(hints, s.hint(player, "Time bolt", controls.Bolt))
	}
	if player == controls.Solo {
		hints = append(hints, s.hint(player, "More", controls.Menu))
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

func (s *MatchScreen) drawHowTo(c canvas.Canvas, card canvas.Rect) {
	widget.Panel(c, card)
	players := s.Players()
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
			s.hint(player, "", move.actions...).Draw(c, canvas.Pt(x, y+37*float64(row)))
		}
	}
	for row, move := range moves {
		c.Text(move.caption, canvas.Pt(card.X+30, y+37*float64(row)), canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
	}
	const tips = "What you hit last is yours, and rewinds with you. Let go, and it all plays again. " +
		"A rewind also takes back a wound or a knockout. Stand still by a fallen partner to help them up."
	widget.Paragraph(c, tips, canvas.XYWH(card.X+30, card.Bottom()-110, card.W-60, 100), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted})
}
