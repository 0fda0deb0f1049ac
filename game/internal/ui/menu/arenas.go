package menu

import (
	"path/filepath"
	"strings"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
	"backpaw/net/label"
	"backpaw/rewind"
)

// arenasPage shows each arena's best score, and helps to make new arenas.
type arenasPage struct {
	*app
	form    widget.Form
	picker  *picker
	preview preview
	facts   string
	factsOf *arenaEntry
}

func (a *app) openArenas() { a.push(page{Screen: &arenasPage{app: a, picker: a.newPicker()}}) }

func (*arenasPage) Title() string { return "Arenas" }

func (p *arenasPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, "Arenas")
	widget.Panel(c, lobbyPanel)
	rows := widget.Rows{Place: canvas.XYWH(lobbyStart.X, lobbyStart.Y, lobbyStart.W, 54), Gap: 8}
	p.form.Choice(rows.Next(), "Arena", p.picker.arenas.names, &p.picker.arenas.at)
	play := p.form.Button(rows.Next(), "Play here")

	section(c, &rows, "MAKE YOUR OWN")
	const how = "Arenas are maps from the free Tiled editor. Start from the starter map, paint walls and platforms, " +
		"and save it in your arena folder. You can also drop a map on this window. Your guests need no copy."
	rows.Place.Y = 16 + widget.Paragraph(c, how, canvas.XYWH(rows.Place.X+6, rows.Place.Y, rows.Place.W-12, 140),
		canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
	if p.form.Button(rows.Next(), "Make an arena") {
		p.writeStarter()
	}
	p.form.Note("Puts the starter map and its tileset in your arena folder.")
	if p.form.Button(rows.Next(), "Copy the folder's path") {
		ui.Copy("path", p.folders.Arenas)
	}
	p.form.Note(p.folders.Arenas)
	if p.form.Button(rows.Next(), "Reload the maps") {
		p.reload(p.picker.arenas.picked().key)
	}
	p.form.Note("See what you have just saved in Tiled.")

	shown := p.picker.arenas.picked()
	p.preview.draw(p.app, c, lobbyPreview, shown)
	if shown != p.factsOf {
		p.facts, p.factsOf = p.describe(shown), shown
	}
	widget.Paragraph(c, p.facts, lobbySeats.Inset(4), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted})

	if p.form.Footer("Back") {
		p.pop()
	} else if play {
		p.pop()
		p.openSetupWith(p.picker)
	}
}

// describe tells of an arena's best score, and of what is amiss in its map.
func (p *arenasPage) describe(shown *arenaEntry) string {
	if shown.err != nil {
		return ""
	}
	lines := []string{"Play co-op here to set a best score."}
	if best, ok := p.scores[shown.arena.Hash()]; ok {
		lines[0] = label.Clean(strings.Join(best.Players, " & "), 60) + " held out for " + replay.Clock(rewind.Tick(best.Ticks)) +
			" on " + best.Date.Local().Format("2 January 2006") + "."
	}
	for _, problem := range shown.arena.Problems() {
		lines = append(lines, "• "+label.Clean(problem, 300))
	}
	return strings.Join(lines, "\n")
}

func (p *arenasPage) writeStarter() {
	written, err := levels.WriteStarter(p.folders.Arenas)
	switch {
	case err != nil:
		p.warn(err)
	case len(written) == 0 || filepath.Ext(written[0]) != ".tmx":
		p.ui.Tell("The starter map is already in " + p.folders.Arenas + ". Rename it to get a fresh one.")
	default:
		p.ui.Tell("Now open " + written[0] + " in Tiled.")
		p.reload(written[0])
	}
}

func (p *arenasPage) reload(key string) {
	p.picker.arenas = newArenaList(p.folders.Arenas)
	p.picker.arenas.at = max(0, p.picker.arenas.indexOf(key))
}
