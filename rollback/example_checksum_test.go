package rollback_test

import (
	"testing"

	"backpaw/rewind"
)

func TestTheExampleGamesChecksumCoversItsWholeState(t *testing.T) {
	seen := map[uint64]bool{}
	for _, r := range []runner{
		{}, {x: 1}, {time: rewind.Timeline{Past: 1}}, {time: rewind.Timeline{Future: 1}},
		{time: rewind.Timeline{Depth: 1}}, {time: rewind.Timeline{Mode: rewind.Rewinding}},
	} {
		seen[checksum(&race{runners: [2]runner{r, {}}})] = true
		seen[checksum(&race{runners: [2]runner{{}, r}, winner: 1})] = true
	}
	if len(seen) != 12 {
		t.Errorf("12 states have %d checksums", len(seen))
	}
}
