// Package replays is the list of saved matches, and the ways from it into the
// viewer and from there into a take-over.
package replays

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/picker"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

const replaysPerPage = 8

// replayColumns is where the list's columns start, and where the last ends.
var replayColumns = [...]float64{100, 320, 530, 660, 980, 1090, 1190}

// replaysPage lists the saved matches, newest first.
type replaysPage struct {
	*shell.Shell
	form      widget.Form
	summaries []replay.Summary
	page      int
}

// OpenList shows the Replays screen.
func OpenList(s *shell.Shell) {
	s.Await("Finding replays", func() func() {
		summaries, err := replay.Summaries(s.Folders.Replays)
		return func() {
			s.Warn(err)
			s.Push(shell.Page{Screen: &replaysPage{Shell: s, summaries: summaries}})
		}
	})
}

func (*replaysPage) Title() string { return "Replays" }

func (p *replaysPage) Show(ui *widget.UI, c canvas.Canvas) {
	pages := (len(p.summaries) + replaysPerPage - 1) / replaysPerPage
	if wheel := ui.Nav.Mouse.Wheel; wheel != 0 {
		p.page = max(0, min(p.page-int(math.Copysign(1, wheel)), pages-1))
	}
	p.form.Begin(ui, c)
	widget.Heading(c, "Replays")
	widget.Panel(c, canvas.XYWH(50, 104, 1180, 556))
	if pages == 0 {
		widget.Centered(c, "No replays yet", canvas.Pt(canvas.Width/2, 320), widget.Large, canvas.Fur)
		widget.Centered(c, "Every match is saved here. You can also drop a .paw file on this window.", canvas.Pt(canvas.Width/2, 370), widget.Small, canvas.Muted)
	} else {
		p.showList(c)
	}
	bottom := canvas.XYWH(80, 590, 1120, 50)
	if pages > 1 {
		names := make([]string, pages)
		for i := range names {
			names[i] = fmt.Sprintf("%d of %d", i+1, pages)
		}
		p.form.Choice(widget.Column(bottom, 0, 3), "Page", names, &p.page)
	}
	if p.form.Button(widget.Column(bottom, 2, 3), "Copy the folder's path") {
		ui.Copy("path", p.Folders.Replays)
	}
	p.form.Note(p.Folders.Replays)
	if p.form.Footer("Back") {
		p.Pop()
	}
}

func (p *replaysPage) showList(c canvas.Canvas) {
	drawCells(c, 130, canvas.TextStyle{Size: 15, Color: canvas.Gold}, "DATE", "ARENA", "MODE", "PLAYERS", "SCORE", "LENGTH")
	rows := widget.Rows{Place: canvas.XYWH(80, 150, 1120, 49), Gap: 5}
	shown := p.summaries[p.page*replaysPerPage:]
	for i, summary := range shown[:min(len(shown), replaysPerPage)] {
		place := rows.Next()
		state := p.form.Item(place, strconv.Itoa(i))
		p.form.Note("You can also drop a .paw file on this window.")
		top, color := widget.Face(c, place, state)
		drawCells(c, top.Center().Y, canvas.TextStyle{Size: widget.Small, Color: color}, cellsOf(summary)...)
		if state.Chosen {
			p.UI.Cue(widget.Accepted)
			OpenFile(p.Shell, summary.Path)
		}
	}
}

func cellsOf(s replay.Summary) []string {
	date := s.Date.Local().Format("2 Jan 2006 15:04")
	if s.Err != nil {
		return []string{date, "Can't be played", "", label.Clean(filepath.Base(s.Path), 60)}
	}
	score := strconv.Itoa(int(s.Kills))
	switch {
	case s.End == replay.Truncated:
		score = "cut off"
	case s.Mode == sim.Versus:
		score = shell.Counted(s.Kills, "round")
	}
	var names []string
	for _, name := range s.Names {
		names = append(names, setup.CleanName(name))
	}
	players := strings.Join(names, " & ")
	return []string{date, label.Clean(s.Arena, picker.MaxArenaRunes), picker.OptionName(picker.Modes, s.Mode), players, score, replay.Clock(s.Ticks)}
}

func drawCells(c canvas.Canvas, y float64, style canvas.TextStyle, cells ...string) {
	for i, cell := range cells {
		style.MaxWidth = replayColumns[i+1] - replayColumns[i] - 12
		c.Text(cell, canvas.Pt(replayColumns[i], y), style)
	}
}
