package rewind

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// crowd is bodies that are born, change their look and die at random.
type crowd struct {
	random *rand.Rand
	bodies []Sighting[uint8]
	lastID uint32
}

func (c *crowd) advance(size int) []Sighting[uint8] {
	c.bodies = slices.DeleteFunc(c.bodies, func(Sighting[uint8]) bool { return c.random.IntN(30) == 0 })
	for len(c.bodies) < size {
		c.lastID++
		c.bodies = append(c.bodies, Sighting[uint8]{ID: c.lastID})
	}
	for i := range c.bodies {
		bits := c.random.Uint64()
		c.bodies[i].Sample = Sample{X: int16(bits), Y: int16(bits >> 16), VX: int8(bits >> 32), VY: int8(bits >> 40)}
		if c.random.IntN(20) == 0 {
			c.bodies[i].Look++
		}
	}
	return c.bodies
}

func TestTrackThinsWithinItsLimitAndKeepsWhatIsLeftExact(t *testing.T) {
	const limitBytes, rows = 64 << 10, 4000
	for seed := range uint64(6) {
		track := NewTrack[uint8](limitBytes)
		c := crowd{random: rand.New(rand.NewPCG(seed, 1))}
		var recorded [][]Sighting[uint8]
		for i := range rows {
			bodies := c.advance(int(seed) * (1 + i/500))
			recorded = append(recorded, slices.Clone(bodies))
			track.Record(Tick(i*TrackStride), bodies)
			held := cap(track.samples)*sampleBytes + cap(track.rows)*rowBytes + cap(track.intervals)*intervalBytes[uint8]()
			if held > limitBytes {
				t.Fatalf("seed %d: %d bytes allocated at row %d", seed, held, i)
			}
		}

		if first, last, _ := track.Span(); first != 0 || last != (rows-1)*TrackStride || len(track.rows) >= rows/2 {
			t.Fatalf("seed %d: %d rows from %d to %d", seed, len(track.rows), first, last)
		}
		for i, r := range track.rows {
			got := track.At(r.tick, nil)
			slices.SortFunc(got, func(a, b Sighting[uint8]) int { return cmp.Compare(a.ID, b.ID) })
			if !slices.Equal(got, recorded[r.tick/TrackStride]) {
				t.Fatalf("seed %d: tick %d differs from what was recorded", seed, r.tick)
			}
			// Sparse rows share no intervals, so the largest crowd has room for about 19.
			if i > 0 && r.tick-track.rows[i-1].tick > rows*TrackStride/10 {
				t.Fatalf("seed %d: nothing is left between ticks %d and %d", seed, track.rows[i-1].tick, r.tick)
			}
		}
	}
}

func TestTrackHolds36BytesASecondABody(t *testing.T) {
	const bodyCount, seconds = 100, 600
	track := NewTrack[uint8](8 << 20)
	bodies := make([]Sighting[uint8], bodyCount)
	for i := range bodies {
		bodies[i].ID = uint32(i)
	}
	for tick := Tick(0); tick < seconds*60; tick += TrackStride {
		track.Record(tick, bodies)
	}
	if got := track.Size() / (bodyCount * seconds); got != 36 {
		t.Errorf("%d bytes a second a body, want 36", got)
	}
}

func TestTrackBetweenSamples(t *testing.T) {
	type seen = []Sighting[uint8]
	track := NewTrack[uint8](0)
	if got := track.At(5, nil); len(got) != 0 || track.Nearest(5) != 0 {
		t.Errorf("an empty track has %v", got)
	}
	track.Record(10, seen{{1, 0, Sample{X: 0, VX: 2}}, {2, 0, Sample{Y: 50, VY: -1}}, {1, 9, Sample{X: 999}}})
	track.Record(20, seen{{3, 0, Sample{X: math.MinInt16, VX: 100}}, {1, 7, Sample{X: 20, VX: 2}}})
	track.Record(20, seen{{4, 0, Sample{}}})
	track.Record(120, seen{{1, 7, Sample{X: 120, VX: -100}}})

	for _, test := range []struct {
		name string
		tick Tick
		want seen
	}{
		{"before the span", -5, seen{{1, 0, Sample{X: 0, VX: 2}}, {2, 0, Sample{Y: 50, VY: -1}}}},
		{"a dying body coasts", 13, seen{{1, 0, Sample{X: 6, VX: 2}}, {2, 0, Sample{Y: 47, VY: -1}}}},
		{"a new look keeps the path", 17, seen{{3, 0, Sample{X: math.MinInt16, VX: 100}}, {1, 7, Sample{X: 14, VX: 2}}}},
		{"a wide gap is a straight line", 95, seen{{1, 7, Sample{X: 95, VX: 1}}}},
		{"after the span", 500, seen{{1, 7, Sample{X: 120, VX: -100}}}},
	} {
		if got := track.At(test.tick, nil); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestTrackSurvivesMoreBodiesThanItCanHold(t *testing.T) {
	track := NewTrack[uint8](0)
	c := crowd{random: rand.New(rand.NewPCG(1, 1))}
	for tick := Tick(0); tick < 2000; tick += TrackStride {
		track.Record(tick, c.advance(500))
	}
	if shown := len(track.At(1990, nil)); track.Size() > 4096 || shown == 0 {
		t.Errorf("%d bytes, showing %d bodies", track.Size(), shown)
	}
}
