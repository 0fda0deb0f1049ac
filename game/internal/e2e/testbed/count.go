package testbed

import (
	"testing"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
)

// Count returns how often the players brought about a kind of event, in a replay that must verify.
func Count(t *testing.T, path string, kind sim.EventKind) (count int) {
	t.Helper()
	saved, err := replay.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	err = saved.Frames(t.Context(), replay.Span{First: 1, Last: saved.Ticks()}, func(_ *sim.Frame, events []sim.Event) error {
		for _, event := range events {
			if event.Kind == kind && event.Seat != sim.Nobody {
				count++
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return count
}
