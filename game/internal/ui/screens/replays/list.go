// Package replays is the list of saved matches, and the ways from it into the
// viewer and from there into a take-over.
package replays

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

const rowsInView = 7

// entry is one saved match.
type entry struct {
	replay.Summary
	store.ReplayNote
}

func (e *entry) fileName() string { return filepath.Base(e.Path) }

// listPage lists the saved matches, newest first.
type listPage struct {
	*shell.Shell
	form           widget.Form
	scroll         widget.Scroll
	entries        []*entry
	onlyFavourites bool
}

// OpenList shows the Replays screen.
func OpenList(s *shell.Shell) {
	s.Await("Finding replays", func() func() {
		entries, err := entriesIn(s.Folders)
		return func() {
			s.Warn(err)
			s.Push(shell.Page{Screen: &listPage{Shell: s, entries: entries}})
		}
	})
}

func entriesIn(folders store.Folders) (entries []*entry, err error) {
	summaries, listProblem := replay.Summaries(folders.Replays)
	notes, notesProblem := store.LoadReplayNotes(folders)
	for _, summary := range summaries {
		entries = append(entries, &entry{summary, notes[filepath.Base(summary.Path)]})
	}
	return entries, cmp.Or(listProblem, notesProblem)
}

func (p *listPage) listed() []*entry {
	return slices.DeleteFunc(slices.Clone(p.entries), func(e *entry) bool { return p.onlyFavourites && !e.Favourite })
}

func (*listPage) Title() string { return "Replays" }

func (p *listPage) Show(ui *widget.UI, c canvas.Canvas) {
	listed := p.listed()
	p.scroll.Follow(ui, len(listed), rowsInView, p.focusedRow())
	if ui.Nav.Home {
		p.form.Focus(rowID(0, ""))
	} else if ui.Nav.End {
		p.form.Focus(rowID(min(len(listed), rowsInView)-1, ""))
	}
	p.form.Begin(ui, c)
	widget.Heading(c, "Replays")
	widget.Panel(c, canvas.XYWH(50, 104, 1180, 556))
	rows := widget.Rows{Place: canvas.XYWH(72, 122, 1116, 62), Gap: 4}
	for row, e := range listed[p.scroll.Top:min(len(listed), p.scroll.Top+rowsInView)] {
		p.showRow(c, rows.Next(), row, e)
	}
	p.scroll.Bar(ui, c, canvas.XYWH(1202, 124, 10, 454), len(listed), rowsInView)
	if len(listed) == 0 {
		p.drawEmpty(c)
	}

	bottom := canvas.XYWH(72, 594, 1136, 50)
	if len(p.entries) > 0 {
		filter := 0
		if p.onlyFavourites {
			filter = 1
		}
		if p.form.Tabs(widget.Column(bottom, 0, 3), "Show", []string{"All", "★ Favourites"}, &filter) {
			p.onlyFavourites, p.scroll.Top = filter == 1, 0
		}
		widget.Centered(c, shell.Counted(int32(len(listed)), "replay"), bottom.Center(), widget.Small, canvas.Muted)
	}
	p.form.Buttons(widget.Column(bottom, 2, 3), p.filesButton())
	if p.form.Footer("Back") {
		p.Pop()
	}
}

// filesButton is the way to and from the player's other files.
func (p *listPage) filesButton() widget.Action {
	if browser.InPage {
		return widget.Action{Label: "Open a file", Note: "Watch a .paw file, and keep it here. You can also drop one on the page.", Do: func() {
			p.PickFiles(replay.Extension)
		}}
	}
	return widget.Action{Label: "Copy the folder's path", Note: p.Folders.Replays, Do: func() { p.UI.Copy("path", p.Folders.Replays) }}
}

// A row's widgets are known by their place in view: "0", "0 Delete".
func rowID(row int, action string) string { return strings.TrimSpace(strconv.Itoa(row) + " " + action) }

func (p *listPage) focusedRow() int {
	number, _, _ := strings.Cut(p.form.Focused(), " ")
	if row, err := strconv.Atoi(number); err == nil {
		return row
	}
	return -1
}

func (p *listPage) drawEmpty(c canvas.Canvas) {
	heading, advice := "No replays yet", "Every match is saved here. You can also drop a .paw file on this window."
	if len(p.entries) > 0 {
		heading, advice = "No favourites yet", "Choose All, and then the star beside a replay."
	}
	widget.Centered(c, heading, canvas.Pt(canvas.Width/2, 320), widget.Large, canvas.Fur)
	widget.Centered(c, advice, canvas.Pt(canvas.Width/2, 370), widget.Small, canvas.Muted)
}
