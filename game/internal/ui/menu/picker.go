package menu

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
	"backpaw/rollback"
)

// option is one value of a choice, as the player reads it.
type option struct{ name, note string }

var (
	modeOptions = []option{
		sim.Coop:     {"Co-op", "Hold out together against endless waves. The score is slimes popped."},
		sim.Practice: {"Practice", "The same waves, but you always get up again."},
		sim.Versus:   {"Versus", "Panda against panda, best of five, with a time bolt."},
	}
	scopeOptions = []option{
		sim.ScopeOwner:  {"What you own", "Whatever you hit last goes back in time with you, wherever it is."},
		sim.ScopeBubble: {"What is near", "Everything in a bubble around you goes back in time."},
	}
	matrixOptions = []option{
		sim.MatrixPaper:    {"Pass through", "While things rewind, they touch nothing."},
		sim.MatrixBacklash: {"Backlash", "While things rewind, they knock others out of their way."},
	}
	syncOptions = []option{
		rollback.Rollback: {"Rollback", "Your presses act at once, in one shared world. Choose this."},
		rollback.Lockstep: {"Lockstep", "An experiment: every press waits for the network."},
		rollback.Unsynced: {"Unsynced", "An experiment: nobody waits, and your two worlds drift apart."},
	}
)

// choose shows a choice among options that are indexed by their value.
func choose[T ~uint8 | ~int32 | ~int](form *widget.Form, place canvas.Rect, text string, options []option, value *T) bool {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.name
	}
	at := min(int(*value), len(options)-1)
	changed := form.Choice(place, text, names, &at)
	form.Note(options[at].note)
	*value = T(at)
	return changed
}

func optionName[T ~uint8 | ~int32](options []option, value T) string {
	if value < 0 || int(value) >= len(options) {
		return "Tutorial" // the only value that no menu entries
	}
	return options[value].name
}

// picker is the rows in which a player picks a match.
type picker struct {
	arenas *arenaList
	choice room.Choice // but for its Arena, which is the list's
}

// newPicker starts from the match that was last played.
func (a *app) newPicker() *picker {
	p, last := &picker{arenas: newArenaList(a.folders.Arenas)}, a.settings.Match
	p.arenas.at = max(0, p.arenas.indexOf(last.Arena))
	// A word that doesn't read leaves the default.
	_ = p.choice.Mode.UnmarshalText([]byte(last.Mode))
	_ = p.choice.Scope.UnmarshalText([]byte(last.Scope))
	_ = p.choice.Matrix.UnmarshalText([]byte(last.Matrix))
	_ = p.choice.Sync.UnmarshalText([]byte(last.Sync))
	return p
}

// picked returns the match, or why it can't be played.
func (p *picker) picked() (room.Choice, error) {
	choice, arena := p.choice, p.arenas.picked()
	choice.Arena = arena.arena
	return choice, arena.err
}

func (a *app) rememberPick(p *picker) {
	last, choice := &a.settings.Match, p.choice
	last.Arena, last.Mode, last.Scope = p.arenas.picked().key, choice.Mode.String(), choice.Scope.String()
	last.Matrix, last.Sync = choice.Matrix.String(), choice.Sync.String()
	a.saveSettings()
}

// rows shows the choices, and reports whether any changed.
func (p *picker) rows(form *widget.Form, rows *widget.Rows, overNetwork bool) bool {
	before, arena := p.choice, p.arenas.at
	form.Choice(rows.Next(), "Arena", p.arenas.names, &p.arenas.at)
	form.Note("Maps in your arena folder are here too.")
	choose(form, rows.Next(), "Mode", modeOptions, &p.choice.Mode)
	choose(form, rows.Next(), "Rewind takes", scopeOptions, &p.choice.Scope)
	choose(form, rows.Next(), "Collisions", matrixOptions, &p.choice.Matrix)
	if overNetwork {
		choose(form, rows.Next(), "Netcode", syncOptions, &p.choice.Sync)
	}
	return p.choice != before || p.arenas.at != arena
}

// describeChoice shows what the host has picked, to those who can't change it.
func describeChoice(c canvas.Canvas, rows *widget.Rows, choice room.Choice) {
	for _, line := range [...][2]string{
		{"Mode", optionName(modeOptions, choice.Mode)},
		{"Rewind takes", optionName(scopeOptions, choice.Scope)},
		{"Collisions", optionName(matrixOptions, choice.Matrix)},
		{"Netcode", optionName(syncOptions, choice.Sync)},
	} {
		place := rows.Next()
		c.Box(place, 14, canvas.Trough.Alpha(0.5))
		c.Text(line[0], canvas.Pt(place.X+20, place.Center().Y), canvas.TextStyle{Size: widget.Normal, Color: canvas.Muted})
		c.Text(line[1], canvas.Pt(place.Right()-20, place.Center().Y), canvas.TextStyle{Size: widget.Normal, Color: canvas.Fur, Align: canvas.Right})
	}
}
