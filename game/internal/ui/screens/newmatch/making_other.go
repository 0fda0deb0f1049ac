//go:build !js

package newmatch

import (
	"path/filepath"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

// showMaking leads to the arena folder, which the game shares with Tiled.
func (p *arenasPage) showMaking(c canvas.Canvas, rows widget.Rows) {
	const how = "Arenas are maps from the free Tiled editor. Start from the starter map, paint walls and platforms, " +
		"and save it in your arena folder. You can also drop a map on this window. Your guests need no copy."
	explainMaking(c, &rows, how)
	if p.form.Button(rows.Next(), "Make an arena") {
		p.writeStarter()
	}
	p.form.Note("Puts the starter map and its tileset in your arena folder.")
	if p.form.Button(rows.Next(), "Copy the folder's path") {
		p.UI.Copy("path", p.Folders.Arenas)
	}
	p.form.Note(p.Folders.Arenas)
	if p.form.Button(rows.Next(), "Reload the maps") {
		p.reload(p.pick.Arenas.Picked().Key)
	}
	p.form.Note("See what you have just saved in Tiled.")
}

func (p *arenasPage) writeStarter() {
	written, err := levels.WriteStarter(p.Folders.Arenas)
	switch {
	case err != nil:
		p.Warn(err)
	case len(written) == 0 || filepath.Ext(written[0]) != ".tmx":
		p.UI.Tell("The starter map is already in " + p.Folders.Arenas + ". Rename it to get a fresh one.")
	default:
		p.UI.Tell("Now open " + written[0] + " in Tiled.")
		p.reload(written[0])
	}
}
