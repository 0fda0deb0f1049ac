package menu

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/viewer"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

const replaysPerPage = 8

// replayColumns is where the list's columns start, and where the last ends.
var replayColumns = [...]float64{100, 320, 530, 660, 980, 1090, 1190}

// replaysPage lists the saved matches, newest first.
type replaysPage struct {
	*app
	form      widget.Form
	summaries []replay.Summary
	page      int
}

func (a *app) openReplays() {
	a.await("Finding replays", func() func() {
		summaries, err := replay.Summaries(a.folders.Replays)
		return func() {
			a.warn(err)
			a.push(page{Screen: &replaysPage{app: a, summaries: summaries}})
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
		ui.Copy("path", p.folders.Replays)
	}
	p.form.Note(p.folders.Replays)
	if p.form.Footer("Back") {
		p.pop()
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
			p.ui.Cue(widget.Accepted)
			p.openReplay(summary.Path)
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
		score = counted(s.Kills, "round")
	}
	var names []string
	for _, name := range s.Names {
		names = append(names, setup.CleanName(name))
	}
	players := strings.Join(names, " & ")
	return []string{date, label.Clean(s.Arena, maxArenaRunes), optionName(modeOptions, s.Mode), players, score, replay.Clock(s.Ticks)}
}

func drawCells(c canvas.Canvas, y float64, style canvas.TextStyle, cells ...string) {
	for i, cell := range cells {
		style.MaxWidth = replayColumns[i+1] - replayColumns[i] - 12
		c.Text(cell, canvas.Pt(replayColumns[i], y), style)
	}
}

// openFile opens a file that was dropped on the window: a map, or else a replay.
func (a *app) openFile(path string) {
	if a.visit != nil {
		a.ui.Warn("Leave this game first, and then drop the file again.")
		return
	}
	a.popTo(1)
	if slices.Contains([]string{".tmx", ".tmj", ".json", ".xml"}, strings.ToLower(filepath.Ext(path))) {
		picker := a.newPicker()
		picker.arenas.pickKey(path)
		a.openSetupWith(picker)
		return
	}
	a.openReplay(path)
}

func (a *app) openReplay(path string) {
	a.await("Opening the replay", func() func() {
		recorded, err := replay.Read(path)
		if err != nil {
			return func() { a.showProblem("Can't play that", err, nil) }
		}
		return func() { a.openViewer(recorded) }
	})
}

func (a *app) openViewer(recorded *replay.Replay) {
	screen, err := viewer.New(recorded, viewer.Options{View: a.viewOptions(), Sound: a.sound, Exit: a.pop, TakeOver: a.takeOver})
	if err != nil {
		a.showProblem("Can't play that", err, nil)
		return
	}
	a.push(page{Screen: screen, ownBackground: true, onClose: screen.Close})
}

func (a *app) takeOver(agreed setup.Match, inputs []sim.Inputs, seat sim.Seat) {
	options := a.base
	options.Resume = &room.Resume{Setup: agreed, Inputs: inputs, Seat: seat}
	options.Choice, options.Partner, options.Split = room.Choice{Arena: agreed.World.Arena}, room.BotPartner, false
	a.pop()
	a.enter(options, "", room.Play)
}
