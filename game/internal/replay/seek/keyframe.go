package seek

import (
	"unsafe"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// keyframe is all that it takes to play the ticks after state.Tick, up to last.
// It never changes once it is in an index.
type keyframe struct {
	state  sim.State // without its bodies
	last   rewind.Tick
	work   int         // of playing it: bodies, summed over its ticks
	oldest rewind.Tick // of its memories
	packed []byte      // the memories of state's bodies, and of those further back
}

func newKeyframe(state *sim.State, last rewind.Tick, work int, memories []memory, p *packer) *keyframe {
	k := &keyframe{state: *state, last: last, work: work, oldest: state.Tick, packed: p.pack(inOrder(memories))}
	for i := range memories {
		k.oldest = min(k.oldest, memories[i].tick)
	}
	return k
}

func (k *keyframe) size() int { return int(unsafe.Sizeof(*k)) + cap(k.packed) }

// restore makes a ring end at the keyframe. Its older snapshots hold only the
// bodies that will be read.
func (k *keyframe) restore(ring *rewind.Ring[sim.State], p *packer) {
	newest := ring.Reset(k.oldest)
	for ring.Newest() < k.state.Tick {
		newest.CopyFrom(&sim.State{Tick: ring.Newest()})
		newest = ring.Push()
	}
	newest.CopyFrom(&k.state)
	for m := range p.unpack(k.packed) {
		state := ring.At(m.tick)
		vacant := int(m.body.Ref.Slot) - len(state.Bodies)
		state.Bodies = append(append(state.Bodies, make([]sim.Body, vacant)...), m.body)
	}
}

// merged returns one keyframe that serves the ticks of k and of the next. What
// the next remembers of the time after k is simulated again instead.
func (k *keyframe) merged(next *keyframe, p *packer) *keyframe {
	memories := p.memories[:0]
	for _, packed := range [][]byte{k.packed, next.packed} {
		for m := range p.unpack(packed) {
			if m.tick <= k.state.Tick {
				memories = append(memories, *m)
			}
		}
	}
	p.memories = memories
	return newKeyframe(&k.state, next.last, k.work+next.work, memories, p)
}
