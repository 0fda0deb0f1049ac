package match

import (
	"testing"
	"time"

	"backpaw/game/internal/rules/sim"
)

func TestAHoldIsGuessedToEndWhenMostLikeItHave(t *testing.T) {
	var all habits
	at := tick(0)
	hold := func(buttons sim.Buttons, ticks tick) {
		for range ticks {
			at++
			all.learn(at, sim.Inputs{1: buttons}, time.Second)
		}
	}
	rewinds := &all.seats[1][len(guessed)-1]
	for range recentHolds { // an old habit, which is forgotten
		hold(sim.Rewind, 200)
		hold(0, 1)
	}
	for range recentHolds / 4 {
		for _, ticks := range []tick{10, 10, 10, 50} {
			hold(sim.Rewind, ticks)
			hold(0, 1)
		}
	}
	for _, test := range []struct {
		lasted, length tick
		ended          bool
	}{{1, 9, false}, {1, 10, true}, {10, 10, true}, {11, 49, false}, {11, 50, true}, {51, 500, false}} {
		if rewinds.hasEnded(test.lasted, test.length, 50) != test.ended {
			t.Errorf("a hold that is known to last %d ticks has ended by %d: want %v", test.lasted, test.length, test.ended)
		}
	}
	if all.seats[0][len(guessed)-1].hasEnded(1, 500, 50) {
		t.Error("a player who never rewound has a habit")
	}
}
