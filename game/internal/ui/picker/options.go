package picker

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
	"backpaw/rollback"
)

// Option is one value of a choice, as the player reads it.
type Option struct{ Name, Note string }

// The options of each choice, by value.
var (
	Modes = []Option{
		sim.Coop:     {"Co-op", "Hold out together against endless waves. The score is slimes popped."},
		sim.Practice: {"Practice", "The same waves, but you always get up again."},
		sim.Versus:   {"Versus", "Panda against panda, best of five, with a time bolt."},
	}
	scopes = []Option{
		sim.ScopeOwner:  {"What you own", "Whatever you hit last goes back in time with you, wherever it is."},
		sim.ScopeBubble: {"What is near", "Everything in a bubble around you goes back in time."},
	}
	matrices = []Option{
		sim.MatrixPaper:    {"Pass through", "While things rewind, they touch nothing."},
		sim.MatrixBacklash: {"Backlash", "While things rewind, they knock others out of their way."},
	}
	Syncs = []Option{
		rollback.Rollback: {"Rollback", "Your presses act at once, in one shared world. Choose this."},
		rollback.Lockstep: {"Lockstep", "An experiment: every press waits for the network."},
		rollback.Unsynced: {"Unsynced", "An experiment: nobody waits, and your two worlds drift apart."},
	}
)

// Choose shows a choice among options that are indexed by their value.
func Choose[T ~uint8 | ~int32 | ~int](form *widget.Form, place canvas.Rect, text string, options []Option, value *T) bool {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.Name
	}
	at := min(int(*value), len(options)-1)
	changed := form.Choice(place, text, names, &at)
	form.Note(options[at].Note)
	*value = T(at)
	return changed
}

// OptionName returns what the player reads for a value.
func OptionName[T ~uint8 | ~int32](options []Option, value T) string {
	if value < 0 || int(value) >= len(options) {
		return "Tutorial" // the only value that no menu offers
	}
	return options[value].Name
}
