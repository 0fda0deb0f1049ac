package lagfilter

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

// Bodies that rest on each other form a group, which wants the least of their ages.

// leader returns the body that stands for a group.
func (b *body) leader() *body {
	for b.group != nil {
		if b.group.group != nil {
			b.group = b.group.group
		}
		b = b.group
	}
	return b
}

// join gives two groups the lesser of their wanted ages.
func (b *body) join(other *body) {
	if other == nil {
		return
	}
	if a, c := b.leader(), other.leader(); a != c {
		c.wanted, a.group, a.tied, c.tied = min(a.wanted, c.wanted), c, true, true
	}
}

// tie groups a body with what it rests on as it is drawn, or will rest on by the newest tick.
func (f *Filter) tie(b *body) {
	b.join(f.parentOf(b))
	f.tieIn(f.newest, b, b.now)
	if b.shown != b.now {
		f.tieIn(f.stateOf(b), b, b.shown)
	}
}

func (f *Filter) tieIn(s *sim.State, b *body, then *sim.Body) {
	if then == nil {
		return
	}
	for other := range f.world.Ties(s, then) {
		b.join(f.registry.find(other.Ref))
	}
	switch mount := s.Mount(then); {
	case mount == nil:
	case then.Action == sim.Clinging || then.Action == sim.Carried: // it has no say in its bearer's age
		if b.leader() == b {
			b.wanted = fixed.FromInt(maxAge)
		}
		b.join(f.registry.find(mount.Ref))
	case f.hasMoved(mount):
		b.join(f.registry.find(mount.Ref))
	}
}

// keepSupports goes on showing what a body is seen to rest on, though that is gone at its own age.
func (f *Filter) keepSupports(b *body) {
	if b.shown == nil {
		return
	}
	s := f.stateOf(b)
	keep := func(under *sim.Body) {
		if support := f.registry.find(under.Ref); support != nil && support.shown == nil {
			support.age, support.prevAge, support.shown = b.age, b.prevAge, under
			f.keepSupports(support)
		}
	}
	if mount := s.Mount(b.shown); mount != nil {
		keep(mount)
	}
	for under := range f.world.Ties(s, b.shown) {
		keep(under)
	}
}

// hasMoved reports whether a body's age matters to those who stand on it.
func (f *Filter) hasMoved(b *sim.Body) bool {
	const stride = 4
	for age := int32(0); age < f.deepestLag+stride; age += stride {
		if then := f.world.Ring().At(f.at.Tick - tick(age)).Find(b.Ref); then == nil || !then.Pos.Sub(b.Pos).Within(2*px) {
			return true
		}
	}
	return false
}

// parentOf returns the body that one is about to be seen coming out of, or nil.
// Until then it keeps that one's time.
func (f *Filter) parentOf(b *body) *body {
	before := f.world.Ring().At(b.birth.tick - 1)
	if before == nil || b.wasDrawn || b.set && b.shownTick(f.at.Tick) > b.birth.tick || len(f.partners) == 0 {
		return nil
	}
	if slot := int(b.ref.Slot); b.birth.kind.IsProp() && slot < len(before.Bodies) && before.Bodies[slot].Kind == b.birth.kind {
		return f.registry.find(before.Bodies[slot].Ref) // it is that one, put back in its place
	}
	var parent *sim.Body
	for i := range before.Bodies {
		other := &before.Bodies[i]
		way := other.Pos.Sub(b.birth.pos)
		if begets(other, b.birth.kind) && gap(b.birth.pos, other.Pos, f.world.Reach(other)) < sameBirthplace &&
			(parent == nil || way.Steps() < parent.Pos.Sub(b.birth.pos).Steps()) {
			parent = other
		}
	}
	if parent == nil {
		return nil
	}
	return f.registry.find(parent.Ref)
}

func begets(b *sim.Body, child sim.Kind) bool {
	switch child {
	case sim.Echo, sim.TimeBolt:
		return b.Kind == sim.Panda
	case sim.Glob:
		return b.Kind == sim.Spitter || b.Kind.IsBoss()
	case sim.Hopper:
		return b.Kind == sim.Big && b.Action == sim.Dying
	}
	return b.Kind.IsBoss() && (child.IsProp() || child == sim.Shockwave || child == sim.Lure || child == sim.Phantom)
}
