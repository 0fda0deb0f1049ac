package lagfilter

import (
	"cmp"
	"slices"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	px = fixed.One

	// maxShift is how many ticks a rollback may move a birth or an event, and have it count as the same one.
	maxShift = 10
	// memoryTicks is how long a rollback may yet bring back a body that is gone.
	memoryTicks = rewind.MaxRollback + maxShift
	// sameBirthplace is how far a rollback may move a birth.
	sameBirthplace = 48 * px
)

// body is what the filter knows of one body. It is drawn if it exists at its age.
type body struct {
	ref      sim.Ref
	birth    birth
	lastSeen tick // in the newest snapshot

	now, shown *sim.Body // in the newest snapshot, and at its age; either may be nil
	clock
	motion
	told []toldEvent
}

type birth struct {
	tick tick // 0 if it wasn't seen
	kind sim.Kind
	pos  fixed.Vec
}

// census lists the bodies of the last second or so, living or not. One that is
// gone from the newest snapshot may still be drawn, while another has its slot.
type census struct {
	bodies  []*body // in the order of their refs
	doubted []*body // whose births a rollback has taken back, and may yet put later
	from    tick    // the first that has been simulated since the last update, or 0
}

func byRef(b *body, ref sim.Ref) int {
	return cmp.Or(cmp.Compare(b.ref.Slot, ref.Slot), cmp.Compare(b.ref.Generation, ref.Generation))
}

func (c *census) find(ref sim.Ref) *body {
	if i, found := slices.BinarySearchFunc(c.bodies, ref, byRef); found {
		return c.bodies[i]
	}
	return nil
}

func (c *census) add(b *body) {
	i, _ := slices.BinarySearchFunc(c.bodies, b.ref, byRef)
	c.bodies = slices.Insert(c.bodies, i, b)
}

func (c *census) clear() { *c = census{bodies: c.bodies[:0]} }

func (c *census) doubtFrom(now tick) { c.from = min(cmp.Or(c.from, now), now) }

func (c *census) update(ring *rewind.Ring[sim.State], newest *sim.State) {
	if c.from > 0 {
		c.findBirths(ring, newest.Tick)
	}
	next := 0 // both lists are in the order of slots
	for i := range newest.Bodies {
		now := &newest.Bodies[i]
		for next < len(c.bodies) && byRef(c.bodies[next], now.Ref) < 0 {
			next++
		}
		if now.Kind != sim.Vacant && (next == len(c.bodies) || c.bodies[next].ref != now.Ref) {
			c.add(&body{ref: now.Ref})
		}
	}
	c.bodies = slices.DeleteFunc(c.bodies, func(b *body) bool {
		if b.now = newest.Find(b.ref); b.now != nil {
			b.lastSeen = newest.Tick
		}
		return newest.Tick-b.lastSeen > memoryTicks
	})
}

// findBirths reads the ticks that have been simulated since the last update, or simulated again.
func (c *census) findBirths(ring *rewind.Ring[sim.State], newest tick) {
	c.bodies = slices.DeleteFunc(c.bodies, func(b *body) bool {
		if b.birth.tick >= c.from {
			c.doubted = append(c.doubted, b)
		}
		return b.birth.tick >= c.from
	})
	for at := max(c.from, ring.Oldest()+1, newest-memoryTicks); at <= newest; at++ {
		before, s := ring.At(at-1), ring.At(at)
		for i := 0; i < len(s.Bodies) && s.Births != before.Births; i++ {
			if born := &s.Bodies[i]; born.Kind != sim.Vacant && before.Find(born.Ref) == nil && c.find(born.Ref) == nil {
				b := c.recognise(born.Ref, birth{at, born.Kind, born.Pos})
				b.lastSeen = newest
				c.add(b)
			}
		}
	}
	c.from = 0
}

// recognise returns the body that a birth had made before a rollback, or else a
// new one. Refs count births, so a friend's unforeseen echo renames all that follow it.
func (c *census) recognise(ref sim.Ref, born birth) *body {
	i := slices.IndexFunc(c.doubted, func(b *body) bool {
		return b.birth.kind == born.kind && b.birth.pos.Sub(born.pos).Within(sameBirthplace) && isShiftOf(b.birth.tick, born.tick)
	})
	if i < 0 {
		i = slices.IndexFunc(c.doubted, func(b *body) bool { return b.ref == ref && b.birth.kind == born.kind })
	}
	if i < 0 {
		return &body{ref: ref, birth: born}
	}
	b := c.doubted[i]
	b.ref, b.birth, c.doubted = ref, born, slices.Delete(c.doubted, i, i+1)
	return b
}

func isShiftOf(a, b tick) bool { return max(a-b, b-a) <= maxShift }

// dropDoubted forgets the bodies that have had their time to be born again, and tells what was shown of them.
func (c *census) dropDoubted(newest tick, news *News) {
	c.doubted = slices.DeleteFunc(c.doubted, func(b *body) bool {
		never := newest-b.birth.tick > maxShift
		if never {
			b.review(newest+maxShift+1, news)
		}
		return never
	})
}

// hideAll makes the next frame start afresh.
func (c *census) hideAll() {
	for _, b := range c.bodies {
		b.motion = motion{}
	}
}
