package rollback_test

import (
	"slices"
	"testing"

	"backpaw/rewind"
	"backpaw/rollback"
)

// guessing returns a session at tick 6, whose second player pressed a button in
// tick 1, and is guessed to let go three ticks after they were last heard.
func guessing(t *testing.T) (*toy, *rollback.Session[toyState]) {
	g := newToy(toyLimits.Capacity(rollback.MaxWindow))
	game := g.game()
	game.Guess = func(player int, heard, tick rewind.Tick, held rollback.Input) rollback.Input {
		if player != 1 || tick <= heard || g.ring.At(tick-1) == nil {
			t.Errorf("asked about tick %d of player %d, heard up to %d", tick, player, heard)
		}
		if tick >= heard+3 {
			return 0
		}
		return held
	}
	s, err := rollback.NewSession(game, rollback.Config{Players: 2, Window: rollback.MaxWindow})
	if err != nil {
		t.Fatal(err)
	}
	add(t, s, 1, 1, 2)
	for tick := range rewind.Tick(6) {
		add(t, s, 0, tick+1, 0)
		s.Advance()
	}
	return g, s
}

func TestOnlyAWrongGuessCostsARollback(t *testing.T) {
	for depth, late := range map[int][]rollback.Input{0: {2, 2, 0, 0, 0}, 3: {2, 2, 2, 2, 2}, 5: {0, 0, 0, 0, 0}} {
		_, s := guessing(t)
		for i, input := range late {
			add(t, s, 1, rewind.Tick(i+2), input)
		}
		if got := s.Repair(); got != depth || s.Confirmed() != 6 {
			t.Errorf("%v repeated %d ticks, want %d", late, got, depth)
		}
	}
}

func TestAHintCountsAsHeard(t *testing.T) {
	_, s := guessing(t)
	s.Hint(1, 3, 2)
	if depth := s.Repair(); depth != 3 {
		t.Errorf("the hint repeated %d ticks", depth)
	}
	s.Retract(1)
	if depth := s.Repair(); depth != 3 {
		t.Errorf("taking it back repeated %d ticks", depth)
	}
}

func TestSettleMakesGuessesTrue(t *testing.T) {
	g, s := guessing(t)
	s.Settle(1, 6)
	if depth := s.Repair(); depth != 0 || !slices.Equal(g.inputs, [][2]rollback.Input{{0, 2}, {0, 2}, {0, 2}, {}, {}, {}}) {
		t.Errorf("it repeated %d ticks, and confirmed %v", depth, g.inputs)
	}
}
