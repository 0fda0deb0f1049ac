package rollback_test

import (
	"errors"
	"fmt"

	"backpaw/rewind"
	"backpaw/rollback"
)

// The game keeps a counter outside its snapshots, which no rollback restores.
func ExampleSyncTest() {
	ring := rewind.NewRing[int](16, nil)
	forgotten := 0
	test, err := rollback.NewSyncTest(rollback.Game[int]{
		Ring: ring,
		Step: func([]rollback.Input) {
			forgotten++
			*ring.Push() = forgotten
		},
		Checksum: func(state *int) uint64 { return uint64(*state) },
	}, 8)
	if err != nil {
		panic(err)
	}
	if desync, ok := errors.AsType[*rollback.DesyncError](test.Advance([]rollback.Input{0})); ok {
		fmt.Println("desync at tick", desync.Tick)
	}
	// Output: desync at tick 1
}

func ExampleTimeSync() {
	var sync rollback.TimeSync
	// We have to predict 9 ticks, and the partner only 3.
	sync.Observe(9, 3)
	fmt.Println("ticks ahead:", sync.Offset(), "slowing down:", sync.NextSpeed() < 1)
	// Output: ticks ahead: 3 slowing down: true
}
