package picker

import (
	"fmt"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

// Preview is a framed picture of an arena, with its best score.
type Preview struct {
	arena *levels.Arena
	hash  string
	view  *view.View
}

// Draw shows an arena, and the record that a match with these rules has to beat there.
func (p *Preview) Draw(s *shell.Shell, c canvas.Canvas, place canvas.Rect, shown *Entry, rules sim.Rules, withBot bool) {
	if shown.Err != nil {
		c.Box(place.Inset(-4), 8, canvas.Ink)
		widget.Paragraph(c, "This arena can't be played.\n\n"+shell.Sentence(shown.Err), place.Inset(20),
			canvas.TextStyle{Size: widget.Small, Color: canvas.Red})
		return
	}
	p.DrawArena(s, c, place, shown.Arena, int(rules.Players))

	strip := canvas.XYWH(place.X, place.Y, place.W, 36)
	c.Box(strip, 0, canvas.Ink.Alpha(0.6))
	c.Text(ArenaName(p.arena.Name), canvas.Pt(strip.X+14, strip.Center().Y), canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, MaxWidth: place.W - 370})
	if rules.Mode != sim.Coop { // which alone keeps records
		return
	}
	record := canvas.TextStyle{Size: widget.Small, Color: canvas.Muted, Align: canvas.Right}
	category := shell.Category(rules, withBot, p.hash)
	text := TeamName(category) + ": no best yet"
	if best, ok := s.Scores[category]; ok {
		text, record.Color = fmt.Sprintf("★ %s: %s, wave %d", TeamName(category), view.FormatScore(best.Value()), best.Wave), canvas.Gold
	}
	c.Text(text, canvas.Pt(strip.Right()-14, strip.Center().Y), record)
}

// DrawArena shows the picture alone.
func (p *Preview) DrawArena(s *shell.Shell, c canvas.Canvas, place canvas.Rect, arena *levels.Arena, pandas int) {
	c.Box(place.Inset(-4), 8, canvas.Ink)
	if arena != p.arena {
		// A guest is sent the arena afresh with each change in the lobby.
		hash := arena.Hash()
		if hash != p.hash || arena.Theme != p.arena.Theme {
			p.view = view.New(arena)
		}
		p.arena, p.hash = arena, hash
	}
	p.view.Draw(c.Viewport(place), view.Scene{Elapsed: s.UI.Elapsed, Options: s.ViewOptions(), HideHUD: true, Pandas: pandas})
}

// TeamName says who a category's records are for.
func TeamName(category store.Category) string {
	name := fmt.Sprint(category.TeamSize, " pandas")
	if names := [...]string{1: "Solo", "Duo", "Trio", "Four"}; category.TeamSize < len(names) {
		name = names[category.TeamSize]
	}
	if category.WithBot {
		name += " with bot"
	}
	return name
}
