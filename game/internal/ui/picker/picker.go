// Package picker is the parts with which a player picks a match: the arenas,
// the rows of choices, the preview and the seats. The offline setup and the
// online lobby share them.
package picker

import (
	"fmt"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

// Picker is the rows in which a player picks a match.
type Picker struct {
	Arenas *ArenaList
	Choice room.Choice // but for its Arena, which is the list's
}

// New starts from the match that was last played.
func New(s *shell.Shell) *Picker {
	last := s.Settings.Match
	p := &Picker{Arenas: NewArenaList(s.Folders.Arenas, last.Arena)}
	p.Choice.Version = s.Base.Choice.Version
	// A word that doesn't read leaves the default.
	_ = p.Choice.Mode.UnmarshalText([]byte(last.Mode))
	_ = p.Choice.Scope.UnmarshalText([]byte(last.Scope))
	_ = p.Choice.Matrix.UnmarshalText([]byte(last.Matrix))
	_ = p.Choice.Sync.UnmarshalText([]byte(last.Sync))
	return p
}

// Picked returns the match, or why it can't be played.
func (p *Picker) Picked() (room.Choice, error) {
	choice, arena := p.Choice, p.Arenas.Picked()
	choice.Arena = arena.Arena
	return choice, arena.Err
}

// Remember saves the pick, for the next picker to start from.
func (p *Picker) Remember(s *shell.Shell) {
	last, choice := &s.Settings.Match, p.Choice
	last.Arena, last.Mode, last.Scope = p.Arenas.Picked().Key, choice.Mode.String(), choice.Scope.String()
	last.Matrix, last.Sync = choice.Matrix.String(), choice.Sync.String()
	s.SaveSettings()
}

// Rows shows the choices, and reports whether any changed.
func (p *Picker) Rows(form *widget.Form, rows *widget.Rows, overNetwork bool) bool {
	before, arena := p.Choice, p.Arenas.at
	p.Arenas.Row(form, rows.Next())
	form.Note("Maps in your arena folder are here too.")
	Choose(form, rows.Next(), "Mode", Modes, &p.Choice.Mode)
	Choose(form, rows.Next(), "Rewind takes", scopes, &p.Choice.Scope)
	Choose(form, rows.Next(), "Collisions", matrices, &p.Choice.Matrix)
	if overNetwork {
		Choose(form, rows.Next(), "Netcode", Syncs, &p.Choice.Sync)
	}
	return p.Choice != before || p.Arenas.at != arena
}

// Describe shows what the host has picked, to those who can't change it.
func Describe(c canvas.Canvas, rows *widget.Rows, choice room.Choice) {
	for _, line := range [...][2]string{
		{"Mode", OptionName(Modes, choice.Mode)},
		{"Rewind takes", OptionName(scopes, choice.Scope)},
		{"Collisions", OptionName(matrices, choice.Matrix)},
		{"Netcode", OptionName(Syncs, choice.Sync)},
		{"Rules", fmt.Sprint("Version ", choice.Rules().Version)},
	} {
		place := rows.Next()
		c.Box(place, 14, canvas.Trough.Alpha(0.5))
		c.Text(line[0], canvas.Pt(place.X+20, place.Center().Y), canvas.TextStyle{Size: widget.Normal, Color: canvas.Muted})
		c.Text(line[1], canvas.Pt(place.Right()-20, place.Center().Y), canvas.TextStyle{Size: widget.Normal, Color: canvas.Fur, Align: canvas.Right})
	}
}
