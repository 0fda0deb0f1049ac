package seek

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// Cursor is a world that can be moved to any indexed tick. The ticks since its
// keyframe stay in its ring, so most steps backwards cost nothing.
type Cursor struct {
	index  *Index
	world  *sim.World
	events *rewind.Ring[[]sim.Event] // of the ticks in the world's ring
	packer *packer

	// The ring was restored at first, with the history to play up to last.
	first, last rewind.Tick
}

func newCursor(index *Index, world *sim.World) *Cursor {
	return &Cursor{
		index: index, world: world, events: rewind.NewRing[[]sim.Event](world.Ring().Cap(), nil),
		packer: newPacker(),
	}
}

// Seek works towards a tick, and reports whether it is there: then
// [Cursor.Frame] and [Cursor.Events] can show it. It simulates at most maxSteps
// ticks, so that a window can keep drawing and call again. It makes no headway
// towards a tick that isn't indexed yet.
func (c *Cursor) Seek(tick rewind.Tick, maxSteps int) bool {
	ring := c.world.Ring()
	// A frame reads the tick before its own as well.
	inReach := tick > max(c.first, ring.Oldest()) || (tick == 0 && ring.Oldest() == 0 && c.first == 0)
	if !inReach || tick > c.last {
		k := c.index.progress.Load().serving(tick)
		if k == nil {
			return false
		}
		c.restore(k)
	}
	for ; ring.Newest() < tick && maxSteps > 0; maxSteps-- {
		c.world.Step(c.index.replay.Inputs[ring.Newest()])
		events := c.events.Push()
		*events = append((*events)[:0], c.world.Events()...)
	}
	return ring.Newest() >= tick
}

func (c *Cursor) restore(k *keyframe) {
	k.restore(c.world.Ring(), c.packer)
	c.first, c.last = k.state.Tick, k.last
	events := c.events.Reset(c.first)
	*events = (*events)[:0]
}

// Frame copies what can be seen of the tick just sought into dst.
func (c *Cursor) Frame(tick rewind.Tick, dst *sim.Frame) { c.world.Frame(tick, dst) }

// Events returns what happened in the tick just sought. It is valid until the next Seek.
func (c *Cursor) Events(tick rewind.Tick) []sim.Event { return *c.events.At(tick) }
