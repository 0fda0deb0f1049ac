package match

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/sim"
)

func TestAQueueKeepsWhatHappensBetweenTicks(t *testing.T) {
	const jump, left = sim.Jump, sim.Left
	for name, test := range map[string]struct{ set, want []sim.Buttons }{
		"a hold":           {[]sim.Buttons{left}, []sim.Buttons{left, left}},
		"a tap":            {[]sim.Buttons{left, left | jump, left}, []sim.Buttons{left | jump, left, left}},
		"a tap and a hold": {[]sim.Buttons{jump, 0, jump}, []sim.Buttons{jump, 0, jump, jump}},
		"no endless queue": {slices.Repeat([]sim.Buttons{jump, 0}, 500), []sim.Buttons{jump, 0, jump, 0, 0, 0}},
	} {
		var queue ButtonQueue
		for _, held := range test.set {
			queue.Set(held)
		}
		for i, want := range test.want {
			if got := queue.Buttons(nil); got != want {
				t.Errorf("%s: tick %d has %b, want %b", name, i, got, want)
			}
		}
	}
}
