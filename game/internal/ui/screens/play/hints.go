package play

import (
	"slices"
	"strings"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/roster"
	"backpaw/game/internal/ui/widget"
)

const keyRowHeight = 40

// hint names a player's keys for some actions.
func (d *Display) hint(player controls.Player, caption string, actions ...controls.Action) widget.Hint {
	hint := widget.Hint{Caption: caption}
	for _, action := range actions {
		hint.Keys = append(hint.Keys, d.UI.Controls.Label(player, action))
	}
	return hint
}

// reminderOpacity is above 0 through the countdown and the first seconds. Of stages in a row, only the first try has them.
func (d *Display) reminderOpacity() float64 {
	frame, lasts := &d.picture.Frame, float64(reminderTicks)
	switch {
	case frame.Mode == sim.Tutorial || d.inStage() && d.State.Matches > 1:
		return 0
	case len(d.Players()) > 2 && d.inStage(): // which has no countdown
		lasts = 4 * sim.TickRate
	case len(d.Players()) > 2: // whose rows would cover the fight
		lasts = sim.TickRate
	}
	return canvas.Clamp((lasts - float64(frame.Tick)) / sim.TickRate)
}

// drawReminder shows the controls.
func (d *Display) drawReminder(c canvas.Canvas) {
	opacity := d.reminderOpacity()
	if opacity == 0 {
		return
	}
	c = c.Fade(opacity)
	players := d.Players()
	for i, player := range players {
		d.drawControls(c, canvas.Pt(canvas.Width/2, canvas.Height-22-keyRowHeight*float64(len(players)-1-i)), player, d.Seats()[i])
	}
	if d.State.Together && (len(players) == 1 && !d.inStage() || d.picture.Frame.Tick == 0) { // or it would cover the floor
		above := canvas.Height - 22 - keyRowHeight*float64(len(players))
		roster.ShowEmoteKeys(d.Session, c, canvas.Around(canvas.Pt(canvas.Width/2, above), 560, roster.SidelineHeight), canvas.Center)
	}
	bottom := canvas.Pt(canvas.Width/2, canvas.Height-30)
	if d.State.Role == room.Watching {
		widget.Hints(c, bottom, d.hint(controls.Solo, "You are watching. Menu", controls.Menu))
	} else if d.State.Scripted {
		widget.Hints(c, bottom, d.hint(controls.Solo, "A script is playing. Menu", controls.Menu))
	}
}

// drawControls shows a player's main controls in one row.
func (d *Display) drawControls(c canvas.Canvas, center canvas.Point, player controls.Player, seat sim.Seat) {
	hints := []widget.Hint{
		d.hint(player, "Move", controls.Left, controls.Right),
		d.hint(player, "Jump", controls.Jump),
		d.hint(player, "Punch", controls.Punch),
		d.hint(player, "Hold to rewind", controls.Rewind),
	}
	if controls.Dash.Among(d.picture.Rules.Buttons()) {
		hints = slices.Insert(hints, 2, d.hint(player, "Dash", controls.Dash))
	}
	if d.picture.Rules.Mode == sim.Versus {
		hints = append(hints, d.hint(player, "Time bolt", controls.Bolt))
	}
	if player == controls.Solo && !d.Options.WarmUp {
		hints = append(hints, d.hint(player, "More", controls.Menu))
	}
	strip := canvas.Around(center, widget.HintsWidth(hints...)+36, 38)
	c.Box(strip, 14, canvas.Panel)
	if player != controls.Solo {
		c.Border(strip, 14, 2, view.SeatColor(seat))
	}
	widget.Hints(c, center, hints...)
}

// drawStranded tells those who have no pad how to get one.
func (d *Display) drawStranded(c canvas.Canvas, center canvas.Point) {
	for i, player := range slices.Backward(d.Players()) { // the order in which pads are handed out
		if seat := d.Seats()[i]; d.UI.Controls.Stranded(player) {
			text := typeset.Isolate(d.State.Names[seat]) + " has no pad. Plug one in, and press a button on it."
			strip := canvas.Around(center, canvas.TextWidth(text, widget.Normal)+48, 48)
			c.Box(strip, 14, canvas.Ink)
			c.Border(strip, 14, 3, view.SeatColor(seat))
			widget.Centered(c, text, center, widget.Normal, canvas.Fur)
			return
		}
	}
}

// move is something that a panda can do.
type move struct {
	caption string
	actions []controls.Action
}

// movesUnder returns all that a panda can do under some rules.
func movesUnder(rules *sim.Rules) []move {
	moves := slices.Clone(classicMoves)
	if rules.WallKickSpeed > 0 {
		moves = slices.Insert(moves, 2, move{"Kick off a wall", []controls.Action{controls.Jump}})
	}
	if controls.Dash.Among(rules.Buttons()) {
		moves = slices.Insert(moves, 1, move{"Dash, safe for a moment", []controls.Action{controls.Dash}})
	}
	return moves
}

var classicMoves = []move{
	{"Run", []controls.Action{controls.Left, controls.Right}},
	{"Jump; hold to go higher", []controls.Action{controls.Jump}},
	{"Drop through a platform", []controls.Action{controls.Down}},
	{"Punch; the third launches", []controls.Action{controls.Punch}},
	{"Uppercut", []controls.Action{controls.Up, controls.Punch}},
	{"Dive, in the air", []controls.Action{controls.Down, controls.Punch}},
	{"Rewind, while you hold it", []controls.Action{controls.Rewind}},
	{"Versus: rewind a rival", []controls.Action{controls.Bolt}},
}

func (d *Display) drawHowTo(c canvas.Canvas, card canvas.Rect) {
	widget.Panel(c, card)
	players := d.Players()
	if len(players) == 0 {
		d.drawHowToWatch(c, card)
		return
	}
	moves, y := movesUnder(&d.picture.Rules), card.Y+58
	column := min(190, (card.W-306)/float64(len(players)))
	for i, player := range players {
		name, color := "YOUR KEYS", canvas.Gold
		if player != controls.Solo {
			name, color = strings.ToUpper(d.Seats()[i].Name()), view.SeatColor(d.Seats()[i])
		}
		x := card.X + 296 + column*float64(i)
		c.Text(name, canvas.Pt(x, card.Y+26), canvas.TextStyle{Size: 15, Color: color})
		for row, move := range moves {
			d.hint(player, "", move.actions...).Draw(c, canvas.Pt(x, y+35*float64(row)))
		}
	}
	for row, move := range moves {
		c.Text(move.caption, canvas.Pt(card.X+30, y+35*float64(row)), canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
	}
	notes := canvas.XYWH(card.X+30, card.Bottom()-110, card.W-60, 100)
	if charms := d.ownCharms(); charms != 0 {
		drawCharmNotes(c, notes, charms)
		return
	}
	tips := "What you hit last is yours, and rewinds with you. Let go, and it all plays again. "
	if d.picture.Rules.MaxEchoes > 0 {
		tips += "Press anything then, and the rest steps out of you as an echo, whose punches hit harder. "
	}
	tips += "A rewind also takes back a wound or a knockout. Stand still by a fallen friend to help them up."
	widget.Paragraph(c, tips, notes, canvas.TextStyle{Size: widget.Small, Color: canvas.Muted})
}

// drawHowToWatch is for someone who steers no panda.
func (d *Display) drawHowToWatch(c canvas.Canvas, card canvas.Rect) {
	keys := []widget.Hint{d.hint(controls.Solo, "Open or close this menu", controls.Menu), {Keys: []string{"F11"}, Caption: "Full screen"}}
	if d.picture.Online {
		keys = append(keys, widget.Hint{Keys: []string{"F3"}, Caption: "Network graph"})
	}
	rows := widget.Rows{Place: canvas.XYWH(card.X+24, card.Y, card.W-60, 37)}
	widget.Section(c, &rows, "YOUR KEYS")
	for _, key := range keys {
		place := rows.Next()
		key.Draw(c, canvas.Pt(card.X+30, place.Center().Y))
	}
	widget.Section(c, &rows, "WHAT YOU SEE")
	const guide = "Whatever a panda hit last is theirs, and wears their colour. When they rewind, it goes back in time with them " +
		"while the rest of the world carries on. When they let go, it all plays again.\n\n" +
		"The match is saved under Replays, where you can slow it down, or take it over."
	widget.Paragraph(c, guide, canvas.XYWH(card.X+30, rows.Place.Y, card.W-60, card.Bottom()-rows.Place.Y),
		canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
}
