package rewind

// Tick numbers the snapshots of a match. Tick 0 is the world before any input.
type Tick int32

// Ring is a deque of snapshots on a circular array, indexed by tick. It
// allocates once, and always holds at least one snapshot.
type Ring[S any] struct {
	slots          []S
	oldest, newest Tick
}

// NewRing returns a ring that holds tick 0, with room for capacity snapshots
// (at least 2). If prepare is not nil it is called on every slot, so that
// snapshots can allocate their buffers up front.
func NewRing[S any](capacity int, prepare func(*S)) *Ring[S] {
	r := &Ring[S]{slots: make([]S, max(capacity, 2))}
	if prepare != nil {
		for i := range r.slots {
			prepare(&r.slots[i])
		}
	}
	return r
}

// Cap returns the number of snapshots that the ring can hold.
func (r *Ring[S]) Cap() int { return len(r.slots) }

// Oldest returns the tick at the front.
func (r *Ring[S]) Oldest() Tick { return r.oldest }

// Newest returns the tick at the back.
func (r *Ring[S]) Newest() Tick { return r.newest }

// At returns the snapshot of a tick, or nil if the ring doesn't hold it. The
// pointer is valid until that tick is popped or evicted.
func (r *Ring[S]) At(tick Tick) *S {
	if tick < r.oldest || tick > r.newest {
		return nil
	}
	return &r.slots[int(tick)%len(r.slots)]
}

// Push adds the next tick, evicting the oldest from a full ring. It returns
// the new slot with its stale contents, for the caller to overwrite.
func (r *Ring[S]) Push() *S {
	r.newest++
	if int(r.newest-r.oldest) == len(r.slots) {
		r.oldest++
	}
	return r.At(r.newest)
}

// PopTo drops every snapshot after tick. It reports false, and drops nothing,
// if the ring doesn't hold that tick.
func (r *Ring[S]) PopTo(tick Tick) bool {
	if r.At(tick) == nil {
		return false
	}
	r.newest = tick
	return true
}

// Reset makes the ring hold only tick, which must not be negative, and returns
// its slot for the caller to overwrite. Seeking starts here.
func (r *Ring[S]) Reset(tick Tick) *S {
	r.oldest, r.newest = tick, tick
	return r.At(tick)
}
