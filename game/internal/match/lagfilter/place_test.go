package lagfilter

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
)

func TestOnlyACorrectionGlides(t *testing.T) {
	for why, test := range map[string]struct {
		prev, x   int32
		moved     bool
		low, high int32
	}{
		"predicted rightly, and jumping": {100, 120, true, 120, 120},
		"mispredicted":                   {160, 164, true, 105, 125},
		"mispredicted, in the same tick": {156, 160, false, 100, 100},
		"mispredicted by far":            {900, 904, true, 904, 904},
		"put elsewhere":                  {100, 900, true, 900, 900},
	} {
		m := motion{prev: fixed.V(96, 0), pos: fixed.V(100, 0)}
		m.moveTo(fixed.V(test.prev, 0), fixed.V(test.x, 0), test.moved)
		if got := m.pos.Add(m.glide).X.Floor(); got < test.low || got > test.high {
			t.Errorf("%s: drawn at %v, want %v to %v", why, got, test.low, test.high)
		}
	}
}

func TestACorrectionEndsWithinAThirdOfASecond(t *testing.T) {
	m, there := motion{pos: fixed.V(100, 0)}, fixed.V(160, 0)
	last := m.pos.X
	for range 20 {
		m.moveTo(there, there, true)
		shown := m.pos.Add(m.glide).X
		if shown <= last || shown-last > 20*px || m.prev.Add(m.prevGlide).X != last {
			t.Fatalf("it went from %v to %v", last.Floor(), shown.Floor())
		}
		last = shown
	}
	if last < 159*px {
		t.Errorf("it is still at %v, want 160", last.Floor())
	}
}
