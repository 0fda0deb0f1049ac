package replays

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/picker"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

// words are what a row says of a replay.
type words struct{ title, tag, facts, players, score, length string }

func wordsOf(e *entry) words {
	title, facts := label.Clean(replay.Title(e.Path), maxTitleRunes), []string{e.Date.Local().Format("2 Jan 2006, 15:04")}
	if e.Err != nil {
		return words{title: label.Clean(e.fileName(), maxTitleRunes), tag: "CAN'T BE PLAYED", facts: facts[0]}
	}
	arena := picker.ArenaName(e.Arena)
	mode := picker.ModeName(e.Mode)
	if e.Daily != "" {
		mode = "Daily run " + e.Daily
	}
	if facts = append(facts, mode); title != "" {
		facts = append(facts, typeset.Isolate(arena))
	}
	if e.Rules != sim.NewestVersion {
		facts = append(facts, fmt.Sprint("Rules ", e.Rules))
	}
	w := words{
		title: cmp.Or(title, arena), facts: strings.Join(facts, "  •  "), players: shell.Team(e.Names),
		score: shell.Counted(e.Kills, "slime"), length: replay.Clock(e.Ticks),
	}
	switch {
	case e.End == replay.Truncated:
		w.score = "cut off"
	case e.Verdict.WonTick > 0:
		w.score = "Cleared in " + quest.Clock(e.Verdict.WonTick)
	case e.Mode == sim.Quest:
		w.score = "Not cleared"
	case len(e.Winners) == 1:
		w.score = typeset.Isolate(e.Winners[0]) + " won"
	case len(e.Winners) > 1:
		w.score = view.TeamName(e.Verdict.Winner) + " won"
	case e.Mode == sim.Versus && e.Verdict.Over:
		w.score = "A draw"
	case e.Mode == sim.Versus:
		w.score = shell.Counted(e.Kills, "round")
	case e.Verdict.Known:
		w.score = view.FormatScore(int(e.Verdict.Score)) + " points"
	}
	switch {
	case e.TakenOver:
		w.tag = "TAKE-OVER"
	case e.Scripted:
		w.tag = "SCRIPT"
	}
	return w
}

// rowAction is a small button in a replay's row.
type rowAction struct {
	name, note string
	icon       func(canvas.Canvas, canvas.Point, canvas.Color)
	lit        bool
	do         func(*entry)
}

func (p *listPage) actionsFor(e *entry) []rowAction {
	actions := []rowAction{
		{"Favourite", "Star it as a favourite, or take the star away.", drawStar, e.Favourite, p.toggleFavourite},
		{"Rename", "Rename it.", drawPencil, false, p.askName},
		{"Delete", "Delete it. You are asked first.", drawBin, false, p.askToDelete},
	}
	if browser.InPage {
		return slices.Insert(actions, 0, rowAction{"Download", "Download it, to keep it safe or send it to a friend.", drawArrow, false, p.download})
	}
	return actions
}

// showRow shows a replay as a button that opens it, with small ones beside it.
func (p *listPage) showRow(c canvas.Canvas, place canvas.Rect, row int, e *entry) {
	const side, gap = 54, 4
	actions := p.actionsFor(e)
	place.W -= float64(len(actions)) * (side + gap)
	state := p.form.Item(place, rowID(row, ""))
	p.form.Note("Watch it, save a clip of it, or take over from any moment.")
	top, color := widget.Face(c, place, state)
	drawWords(c, top, wordsOf(e), color)
	if state.Chosen {
		p.act(e, func(e *entry) { OpenFile(p.Shell, e.Path) })
	}

	for _, action := range actions {
		place.X, place.W = place.Right()+gap, side
		state := p.form.Item(place, rowID(row, action.name))
		p.form.Note(action.note)
		center, color := place.Center(), canvas.Muted.Alpha(0.35)
		if p.focusedRow() == row {
			top, color = widget.Face(c, place, state)
			center = top.Center()
		}
		if action.lit {
			c.Circle(center, 19, canvas.Ink)
			color = canvas.Gold
		}
		action.icon(c, center, color)
		if state.Chosen {
			p.act(e, action.do)
		}
	}
}

func drawWords(c canvas.Canvas, face canvas.Rect, w words, color canvas.Color) {
	const titleWidth, tagSize = 400, 12
	playersWidth := min(320, face.W-titleWidth-210) // the rest is the score's
	upper, lower := canvas.Pt(face.X+18, face.Y+16), canvas.Pt(face.X+18, face.Y+38)
	large, small := canvas.TextStyle{Size: 19, Color: color, MaxWidth: titleWidth}, canvas.TextStyle{Size: 14, Color: color.Alpha(0.72), MaxWidth: titleWidth}
	if w.tag != "" {
		tag := canvas.XYWH(0, upper.Y-10, canvas.TextWidth(w.tag, tagSize)+18, 20)
		large.MaxWidth -= tag.W + 10
		tag.X = upper.X + min(canvas.TextWidth(w.title, large.Size), large.MaxWidth) + 10
		c.Box(tag, 10, canvas.Ink)
		c.Text(w.tag, tag.Center(), canvas.TextStyle{Size: tagSize, Color: canvas.Fur, Align: canvas.Center})
	}
	c.Text(w.title, upper, large)
	c.Text(w.facts, lower, small)
	c.Text(w.players, canvas.Pt(upper.X+titleWidth+10, face.Center().Y), canvas.TextStyle{Size: 15, Color: color, MaxWidth: playersWidth})
	upper.X, lower.X = face.Right()-18, face.Right()-18
	large.Align, small.Align, large.MaxWidth = canvas.Right, canvas.Right, face.W-titleWidth-playersWidth-56
	c.Text(w.score, upper, large)
	c.Text(w.length, lower, small)
}

func drawStar(c canvas.Canvas, center canvas.Point, color canvas.Color) {
	c.Text("★", center, canvas.TextStyle{Size: 28, Color: color, Align: canvas.Center})
}

func drawPencil(c canvas.Canvas, center canvas.Point, color canvas.Color) {
	c.Text("✎", center, canvas.TextStyle{Size: 28, Color: color, Align: canvas.Center})
}

func drawBin(c canvas.Canvas, center canvas.Point, color canvas.Color) {
	c.Box(canvas.XYWH(center.X-4, center.Y-13, 8, 3), 1, color)
	c.Box(canvas.XYWH(center.X-11, center.Y-10, 22, 3), 1, color)
	c.Box(canvas.XYWH(center.X-8, center.Y-5, 16, 17), 3, color)
}

func drawArrow(c canvas.Canvas, center canvas.Point, color canvas.Color) {
	c.Box(canvas.XYWH(center.X-2.5, center.Y-13, 5, 12), 1, color)
	c.Triangle(canvas.Pt(center.X, center.Y-1), 17, 0.25, color)
	c.Box(canvas.XYWH(center.X-11, center.Y+9, 22, 3), 1, color)
}
