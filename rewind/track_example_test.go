package rewind_test

import (
	"fmt"

	"backpaw/rewind"
)

// A ball is thrown, and is sampled three times. The track fills in the flight.
func ExampleTrack() {
	track := rewind.NewTrack[string](1 << 20)
	for tick := rewind.Tick(0); tick <= 20; tick += rewind.TrackStride {
		flight := rewind.Sample{
			X: int16(3 * tick), VX: 3,
			Y: int16(20*tick - tick*tick), VY: int8(20 - 2*tick),
		}
		track.Record(tick, []rewind.Sighting[string]{{ID: 1, Look: "ball", Sample: flight}})
	}

	for tick := rewind.Tick(20); tick >= 0; tick -= 4 {
		for _, body := range track.At(tick, nil) {
			fmt.Println(tick, body.Look, body.X, body.Y)
		}
	}
	// Output:
	// 20 ball 60 0
	// 16 ball 48 64
	// 12 ball 36 96
	// 8 ball 24 96
	// 4 ball 12 64
	// 0 ball 0 0
}
