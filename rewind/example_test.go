package rewind_test

import (
	"fmt"

	"backpaw/rewind"
)

// A ball rolls for four ticks, is rewound for two, and is let go. The world's
// clock never stops or turns back.
func ExampleTimeline() {
	type ball struct {
		x    int
		time rewind.Timeline
	}
	limits := rewind.Limits{Depth: 300, Horizon: 1800}
	ring := rewind.NewRing[ball](limits.Capacity(0), nil)
	timelineAt := func(tick rewind.Tick) rewind.Timeline { return ring.At(tick).time }

	for now := rewind.Tick(1); now <= 9; now++ {
		b := *ring.At(now - 1)
		switch now {
		case 5:
			b.time.Rewind()
		case 7:
			b.time.Release()
		}
		if source, travelled := b.time.Advance(now, limits, timelineAt); travelled {
			b.x = ring.At(source).x
		} else {
			b.x += 10
		}
		*ring.Push() = b
		fmt.Println(now, b.x, [...]string{"normal", "rewinding", "replaying"}[b.time.Mode])
	}
	// Output:
	// 1 10 normal
	// 2 20 normal
	// 3 30 normal
	// 4 40 normal
	// 5 30 rewinding
	// 6 20 rewinding
	// 7 30 replaying
	// 8 40 replaying
	// 9 50 normal
}

func ExampleRing() {
	ring := rewind.NewRing[string](3, nil)
	for _, state := range []string{"a", "b", "c", "d"} {
		*ring.Push() = state
	}
	ring.PopTo(3) // tick 4 was a misprediction
	*ring.Push() = "D"
	fmt.Println(ring.Oldest(), ring.Newest(), *ring.At(4), ring.At(1))
	// Output: 2 4 D <nil>
}
