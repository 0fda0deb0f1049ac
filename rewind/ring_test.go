package rewind_test

import (
	"math/rand/v2"
	"testing"

	"backpaw/rewind"
)

func TestRingEqualsASlice(t *testing.T) {
	const capacity = 7
	random := rand.New(rand.NewPCG(1, 1))
	ring := rewind.NewRing[int](capacity, nil)
	all, oldest := []int{0}, 0
	for value := range 5000 {
		if back := len(all) - 1 - random.IntN(capacity+2); random.IntN(8) == 0 {
			if popped := ring.PopTo(rewind.Tick(back)); popped != (back >= oldest) {
				t.Fatalf("PopTo(%d) = %v with %d the oldest", back, popped, oldest)
			} else if popped {
				all = all[:back+1]
			}
		} else {
			*ring.Push() = value
			all = append(all, value)
			oldest = max(oldest, len(all)-capacity)
		}
		for tick := oldest - 2; tick < len(all)+2; tick++ {
			got, held := ring.At(rewind.Tick(tick)), tick >= oldest && tick < len(all)
			if (got != nil) != held || held && *got != all[tick] {
				t.Fatalf("At(%d) = %v, holding %d to %d", tick, got, oldest, len(all)-1)
			}
		}
	}
	if oldest < 10*capacity {
		t.Fatalf("the ring hardly wrapped: the oldest tick is %d", oldest)
	}
}

func TestResetKeepsOneTick(t *testing.T) {
	ring := rewind.NewRing(4, func(s *[]int) { *s = make([]int, 1) })
	ring.Push()
	(*ring.Reset(1001))[0] = 5
	if ring.Oldest() != 1001 || ring.Newest() != 1001 || ring.At(1) != nil || (*ring.At(1001))[0] != 5 {
		t.Errorf("the ring holds %d to %d", ring.Oldest(), ring.Newest())
	}
}
