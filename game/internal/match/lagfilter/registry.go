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

// registry lists the bodies of the last second or so, living or not. One that is
// gone from the newest snapshot may still be drawn, while another has its slot.
type registry struct {
	bodies  []*body // in the order of their refs
	doubted []*body // whose births a rollback has taken back, and may yet put later
	from    tick    // the first that has been simulated since the last update, or 0
}

func byRef(b *body, ref sim.Ref) int {
	return cmp.Or(cmp.Compare(b.ref.Slot, ref.Slot), cmp.Compare(b.ref.Generation, ref.Generation))
}

func (r *registry) find(ref sim.Ref) *body {
	if i, found := slices.BinarySearchFunc(r.bodies, ref, byRef); found {
		return r.bodies[i]
	}
	return nil
}

func (r *registry) add(b *body) {
	i, _ := slices.BinarySearchFunc(r.bodies, b.ref, byRef)
	r.bodies = slices.Insert(r.bodies, i, b)
}

func (r *registry) clear() { *r = registry{bodies: r.bodies[:0]} }

func (r *registry) doubtFrom(now tick) { r.from = min(cmp.Or(r.from, now), now) }

func (r *registry) update(ring *rewind.Ring[sim.State], newest *sim.State) {
	if r.from > 0 {
		r.findBirths(ring, newest.Tick)
	}
	next := 0 // both lists are in the order of slots
	for i := range newest.Bodies {
		now := &newest.Bodies[i]
		for next < len(r.bodies) && byRef(r.bodies[next], now.Ref) < 0 {
			next++
		}
		if now.Kind != sim.Vacant && (next == len(r.bodies) || r.bodies[next].ref != now.Ref) {
			r.add(&body{ref: now.Ref})
		}
	}
	r.bodies = slices.DeleteFunc(r.bodies, func(b *body) bool {
		if b.now = newest.Find(b.ref); b.now != nil {
			b.lastSeen = newest.Tick
		}
		return newest.Tick-b.lastSeen > memoryTicks
	})
}

// findBirths reads the ticks that have been simulated since the last update, or simulated again.
func (r *registry) findBirths(ring *rewind.Ring[sim.State], newest tick) {
	r.bodies = slices.DeleteFunc(r.bodies, func(b *body) bool {
		if b.birth.tick >= r.from {
			r.doubted = append(r.doubted, b)
		}
		return b.birth.tick >= r.from
	})
	for at := max(r.from, ring.Oldest()+1, newest-memoryTicks); at <= newest; at++ {
		before, s := ring.At(at-1), ring.At(at)
		for i := 0; i < len(s.Bodies) && s.Births != before.Births; i++ {
			if born := &s.Bodies[i]; born.Kind != sim.Vacant && before.Find(born.Ref) == nil && r.find(born.Ref) == nil {
				b := r.recognise(born.Ref, birth{at, born.Kind, born.Pos})
				b.lastSeen = newest
				r.add(b)
			}
		}
	}
	r.from = 0
}

// recognise returns the body that a birth had made before a rollback, or else a
// new one. Refs count births, so a friend's unforeseen echo renames all that follow it.
func (r *registry) recognise(ref sim.Ref, born birth) *body {
	i := slices.IndexFunc(r.doubted, func(b *body) bool {
		return b.birth.kind == born.kind && b.birth.pos.Sub(born.pos).Within(sameBirthplace) && isShiftOf(b.birth.tick, born.tick)
	})
	if i < 0 {
		i = slices.IndexFunc(r.doubted, func(b *body) bool { return b.ref == ref && b.birth.kind == born.kind })
	}
	if i < 0 {
		return &body{ref: ref, birth: born}
	}
	b := r.doubted[i]
	b.ref, b.birth, r.doubted = ref, born, slices.Delete(r.doubted, i, i+1)
	return b
}

func isShiftOf(a, b tick) bool { return max(a-b, b-a) <= maxShift }

// dropDoubted forgets the bodies that have had their time to be born again, and tells what was shown of them.
func (r *registry) dropDoubted(newest tick, news *News) {
	r.doubted = slices.DeleteFunc(r.doubted, func(b *body) bool {
		never := newest-b.birth.tick > maxShift
		if never {
			b.review(newest+maxShift+1, news)
		}
		return never
	})
}

// hideAll makes the next frame start afresh.
func (r *registry) hideAll() {
	for _, b := range r.bodies {
		b.motion = motion{}
	}
}
