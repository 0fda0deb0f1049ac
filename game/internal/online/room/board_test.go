package room

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/sim"
)

func FuzzBoard(f *testing.F) {
	b := board{next: new(Options).setup(stageChoice(0), 2, [sim.MaxSeats]string{}), matches: 3, tallies: []tally{{"Mei", 1, 250}}}
	f.Add(b.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if b, err := decodeBoard(data); err == nil {
			choiceOf(b.next)
			if again, err := decodeBoard(b.encode()); err != nil || !slices.Equal(again.tallies, b.tallies) {
				t.Errorf("it reads back as %+v, %v", again.tallies, err)
			}
		}
	})
}
