package seek

import (
	"cmp"
	"slices"
	"unsafe"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// keyframe is all that it takes to play the ticks after state.Tick, up to last.
// It never changes once it is in an index.
type keyframe struct {
	state  sim.State // without its bodies
	last   rewind.Tick
	packed []byte // the memories of state's bodies, and of those further back
}

// memory is one body in one snapshot.
type memory struct {
	tick rewind.Tick
	body sim.Body
}

func (k *keyframe) size() int { return int(unsafe.Sizeof(*k)) + cap(k.packed) }

// restore makes a ring end at the keyframe. Its older snapshots hold only the
// bodies that will be read.
func (k *keyframe) restore(ring *rewind.Ring[sim.State], memories []memory) {
	oldest := k.state.Tick
	for i := range memories {
		oldest = min(oldest, memories[i].tick)
	}
	newest := ring.Reset(oldest)
	for ring.Newest() < k.state.Tick {
		newest.CopyFrom(&sim.State{Tick: ring.Newest()})
		newest = ring.Push()
	}
	newest.CopyFrom(&k.state)
	for i := range memories {
		body, state := &memories[i].body, ring.At(memories[i].tick)
		for len(state.Bodies) <= int(body.Ref.Slot) {
			state.Bodies = append(state.Bodies, sim.Body{})
		}
		state.Bodies[body.Ref.Slot] = *body
	}
}

// merged returns one keyframe that serves the ticks of k and of the next. What
// the next remembers of the time after k is simulated again instead.
func (k *keyframe) merged(next *keyframe, p *packer) *keyframe {
	memories := slices.DeleteFunc(p.unpack(nil, next.packed), func(m memory) bool { return m.tick >= k.state.Tick })
	return &keyframe{state: k.state, last: next.last, packed: p.pack(inOrder(p.unpack(memories, k.packed)))}
}

// inOrder sorts memories so that each resembles the one before, and drops repeats.
func inOrder(memories []memory) []memory {
	order := func(a, b memory) int {
		return cmp.Or(cmp.Compare(a.body.Ref.Slot, b.body.Ref.Slot), cmp.Compare(a.tick, b.tick))
	}
	slices.SortFunc(memories, order)
	return slices.CompactFunc(memories, func(a, b memory) bool { return order(a, b) == 0 })
}
