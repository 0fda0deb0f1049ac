package rewind

// Mode says where a body's next state comes from.
type Mode uint8

// The time modes.
const (
	Normal    Mode = iota // from the simulation
	Rewinding             // from its past, backwards
	Replaying             // from what it rewound, forwards
)

// Limits are the rules of time travel. All peers must use the same ones.
type Limits struct {
	// Depth is how many ticks of its own history a body can go back.
	Depth int32
	// Horizon is the age at which a link counts as absent. Rewinding uses up
	// ring ticks too, so it should be several times Depth.
	Horizon int32
}

// MaxRollback is the most snapshots that a rollback takes back. A ring with the
// Capacity for it is safe under any prediction window.
const MaxRollback = 64

// Capacity returns the smallest ring that is safe under a prediction window:
// predicted ticks evict old ones that a re-simulated rewind may still read.
func (l Limits) Capacity(windowTicks int) int { return int(l.Horizon) + windowTicks + 1 }

func (l Limits) reaches(now, link Tick) bool { return int32(now-link) <= l.Horizon }

// Timeline is one body's place in its own history. It lives in the snapshot,
// beside the state that rewinds, and its zero value is a body just born.
//
// To write tick now, start from the body's timeline in the tick before, call
// [Timeline.Rewind], [Timeline.Release] or [Timeline.Break] as the game's rules
// say, and then [Timeline.Advance], once.
type Timeline struct {
	Past   Tick  // the snapshot with the state before this one, if Depth > 0
	Future Tick  // the snapshot with the state after this one, or 0 for none
	Depth  int32 // how many states lie behind this one
	Mode   Mode
}

// Rewind turns the body backwards, from any mode.
func (t *Timeline) Rewind() { t.Mode = Rewinding }

// Release turns a Rewinding body forwards, to do again what it did.
func (t *Timeline) Release() {
	if t.Mode == Rewinding {
		t.Mode = Replaying
	}
}

// Break discards the body's future and returns it to the simulation. It may
// also follow Advance, when the replayed state turns out to collide.
func (t *Timeline) Break() { t.Mode, t.Future = Normal, 0 }

// Behind returns the snapshot that a rewind would copy when writing tick now.
func (t Timeline) Behind(now Tick, limits Limits) (Tick, bool) {
	return t.Past, t.Depth > 0 && limits.reaches(now, t.Past)
}

// Ahead returns the snapshot that a replay would copy when writing tick now.
func (t Timeline) Ahead(now Tick, limits Limits) (Tick, bool) {
	return t.Future, t.Future != 0 && limits.reaches(now, t.Future)
}

// Advance moves the timeline into tick now. A Rewinding body with no past
// starts Replaying, and a Replaying body with no future becomes Normal.
//
// If travelled is true, the caller copies the body's state from snapshot
// source; otherwise it simulates the body. The function at returns the same
// body's timeline in an older snapshot.
func (t *Timeline) Advance(now Tick, limits Limits, at func(Tick) Timeline) (source Tick, travelled bool) {
	if t.Mode == Rewinding {
		if past, ok := t.Behind(now, limits); ok {
			t.Past, t.Future, t.Depth = at(past).Past, now-1, t.Depth-1
			return past, true
		}
		t.Mode = Replaying
	}
	t.Past, t.Depth = now-1, min(t.Depth+1, limits.Depth)
	if t.Mode == Replaying {
		if future, ok := t.Ahead(now, limits); ok {
			t.Future = at(future).Future
			return future, true
		}
	}
	t.Break()
	return 0, false
}
