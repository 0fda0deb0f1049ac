package rollback

import (
	"slices"

	"backpaw/rewind"
)

// SyncTest plays a game offline, but rolls back on every tick and checks that
// the second run equals the first. A game that keeps state outside its
// snapshots, or reads a clock or a map's order, fails it within moments.
type SyncTest[S any] struct {
	game  Game[S]
	depth int
	runs  []firstRun // of the last depth ticks, oldest first
}

type firstRun struct {
	inputs   []Input
	checksum uint64
}

// NewSyncTest returns a test that repeats the last depth ticks, at most
// [MaxWindow], after every tick.
func NewSyncTest[S any](game Game[S], depth int) (*SyncTest[S], error) {
	if err := game.check(1, depth); err != nil {
		return nil, err
	}
	return &SyncTest[S]{game: game, depth: depth}, nil
}

// Advance simulates one tick and repeats the recent ones. If one comes out
// differently, it returns a [*DesyncError].
func (t *SyncTest[S]) Advance(inputs []Input) error {
	t.runs = append(t.runs, firstRun{slices.Clone(inputs), t.step(inputs)})
	t.runs = t.runs[max(0, len(t.runs)-t.depth):]

	ring := t.game.Ring
	ring.PopTo(ring.Newest() - rewind.Tick(len(t.runs)))
	for _, run := range t.runs {
		if got := t.step(run.inputs); got != run.checksum {
			return &DesyncError{Tick: ring.Newest(), Got: got, Want: run.checksum}
		}
	}
	return nil
}

func (t *SyncTest[S]) step(inputs []Input) uint64 {
	t.game.Step(inputs)
	return t.game.Checksum(t.game.Ring.At(t.game.Ring.Newest()))
}
