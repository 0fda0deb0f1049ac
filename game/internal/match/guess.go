package match

import (
	"slices"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/rollback"
)

const (
	// guessingPing is the round trip from which a guess beats holding the last input.
	guessingPing = 600 * time.Millisecond

	recentHolds = 32
	// fewestHolds must have lasted as long as the one under way, for them to say when it ends.
	fewestHolds = 3
)

// guessed is the buttons whose release is worth guessing, each with the percentage
// of holds that must have ended first. A run is cut short early, since overshooting
// does the more harm. A punch acts as it is pressed, so its release says nothing.
var guessed = [...]struct {
	button  sim.Buttons
	percent int
}{{sim.Left, 33}, {sim.Right, 33}, {sim.Jump, 50}, {sim.Rewind, 50}}

// habits is how long each player tends to hold buttons, as the confirmed ticks have shown.
type habits struct {
	seats [sim.MaxSeats][len(guessed)]habit
	far   bool // enough for guesses to pay
}

type habit struct {
	pressed        tick   // when the hold under way began, or 0
	recent, sorted []tick // lengths
}

func (all *habits) learn(at tick, inputs sim.Inputs, ping time.Duration) {
	all.far = ping >= guessingPing
	for seat := range all.seats {
		for i := range guessed {
			switch h, down := &all.seats[seat][i], inputs[seat]&guessed[i].button != 0; {
			case down && h.pressed == 0:
				h.pressed = at
			case !down && h.pressed != 0:
				h.recent = append(slices.Delete(h.recent, 0, len(h.recent)/recentHolds), at-h.pressed)
				h.sorted, h.pressed = append(h.sorted[:0], h.recent...), 0
				slices.Sort(h.sorted)
			}
		}
	}
}

// hasEnded reports whether a percentage of the holds that lasted so long had ended by a greater length.
func (h *habit) hasEnded(lasted, length tick, percent int) bool {
	shorter, _ := slices.BinarySearch(h.sorted, lasted)
	holds := h.sorted[shorter:]
	return len(holds) >= fewestHolds && holds[len(holds)*percent/100] <= length
}

// guess lets go of a late player's buttons when they usually would.
func (m *Match) guess(seat int, heard, at tick, held rollback.Input) rollback.Input {
	for i, g := range guessed {
		if !m.habits.far || sim.Buttons(held)&g.button == 0 {
			continue
		}
		// The habit knows of a press once it is confirmed, and until then the ring does.
		h, pressed := &m.habits.seats[seat][i], heard
		for pressed > m.net.Confirmed() && m.world.Ring().At(pressed - 1).Players[seat].Held&g.button != 0 {
			pressed--
		}
		if pressed <= m.net.Confirmed() && h.pressed != 0 {
			pressed = h.pressed
		}
		if h.hasEnded(heard+1-pressed, at-pressed, g.percent) {
			held &^= rollback.Input(g.button)
		}
	}
	return held
}
