package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/rewind"
)

const (
	strikeSpeed = 4 * px // the closing speed above which a flying body hurts
	chainLift   = 4 * px // keeps a struck slime off the ground, so that it flies on
	chainFreeze = 2
)

func (w *World) collide() {
	w.colliders, w.collided, w.flyers = w.colliders[:0], w.collided[:0], w.flyers[:0]
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if b.Carrier = 0; b.solid() && !w.isRigid(b) {
			w.colliders = append(w.colliders, w.collider(b))
			w.collided = append(w.collided, b)
		}
		if b.Kind == Flyer {
			w.flyers = append(w.flyers, b)
		}
	}
	w.standOnHeads()
	for i, j := range w.grid.Pairs(w.colliders) {
		w.meet(w.collided[i], w.collided[j])
		if w.pairs++; w.outOfPairs() {
			break
		}
	}
	if w.rules.RigidProps == On {
		w.meetProps() // last, so that no crowd leaves a body inside one
	} else {
		w.settleSlidingProps()
	}
}

// collider anchors a body that history or a freeze holds in its place.
func (w *World) collider(b *Body) physics.Collider {
	anchored := b.Time.Mode != rewind.Normal || b.FreezeTicks > 0
	return physics.Collider{Motion: &b.Motion, Shape: &w.traits[b.Kind].Shape, Anchored: anchored}
}

// meet is all that happens between two bodies that may overlap.
func (w *World) meet(a, b *Body) {
	meeting := w.matrix[a.Time.Mode][b.Time.Mode]
	partners := a.Kind == Panda && b.Kind == Panda && !w.rules.Rivals(a.Owner, b.Owner)
	slips := w.dodging(a) && !b.Kind.IsProp() || w.dodging(b) && !a.Kind.IsProp()
	latched := a.Action == Clinging || b.Action == Clinging // earlier in this pass
	riding := a.standsOn(b) || b.standsOn(a)
	if meeting == rewind.Pass || partners || slips || latched || riding || a.Kind == Vacant || b.Kind == Vacant {
		return
	}
	contact, touching := physics.Touch(w.collider(a), w.collider(b))
	switch {
	case !touching:
	case meeting == rewind.Knock:
		w.backlash(a, b, contact)
	case a.Kind.IsMissile():
		w.missileMeets(a, b)
	case b.Kind.IsMissile():
		w.missileMeets(b, a)
	default:
		w.bump(a, b, contact)
	}
}

// bump is a collision of two solid bodies, and the harm that it does.
func (w *World) bump(a, b *Body, contact physics.Contact) {
	closing := contact.Closing(a.Vel, b.Vel)
	if closing > physics.RestSpeed { // merely resting together breaks no timeline
		w.interrupt(a)
		w.interrupt(b)
	}
	// The striker is the one that brought more speed to the collision.
	striker, struck := a, b
	if a.Vel.Add(b.Vel).Dot(contact.Normal) < 0 {
		striker, struck = b, a
	}
	first, second := w.collider(a), w.collider(b)
	if contact.Normal.X.Abs() > contact.Normal.Y.Abs() {
		first.Anchored = first.Anchored || standsFirm(a, b)
		second.Anchored = second.Anchored || standsFirm(b, a)
	}
	w.terrain.Resolve(first, second, contact)
	w.noteFooting(a, b, contact)

	if closing > strikeSpeed {
		if striker.Kind.IsProp() {
			w.report(Bumped, striker, closing.Floor())
		}
		if !w.strike(striker, struck) {
			w.strike(struck, striker)
		}
	}
	if a.Kind == Panda {
		w.bite(b, a)
	} else if b.Kind == Panda {
		w.bite(a, b)
	}
}

// strike lets a flying body hurt what it ran into and pass its owner on, and
// reports whether it did.
func (w *World) strike(flier, target *Body) bool {
	if !flier.Flying() || int32(flier.Chain) >= w.rules.LongestChain || !w.canHarm(flier.Credit, target) {
		return false
	}
	if target.Credit == flier.Credit && (target.Flying() || w.stacksWith(flier, target)) {
		return false // what one blow sent flying only jostles
	}
	b := blow{by: flier.Credit, damage: w.rules.ChainDamage, velocity: target.Velocity(), launches: true, chain: flier.Chain + 1}
	b.from, b.byTime, b.byProp = flier.Pos, w.outOfTime(flier), flier.Kind.IsProp()
	if flier.Kind == Boulder || flier.Kind == Pillar {
		b.damage = w.rules.BoulderDamage
	}
	if !target.Kind.IsProp() {
		b.velocity.Y, b.freezeTicks = min(b.velocity.Y, -chainLift), chainFreeze
	}
	w.hit(target, b)
	return true
}

// stacksWith reports whether two bodies can be parts of one stack.
func (w *World) stacksWith(a, b *Body) bool {
	return w.isRigid(a) && w.isRigid(b) || a.Kind == Crate && b.Kind == Crate
}

// canHarm reports whether something that a player sent flying may hurt a body.
func (w *World) canHarm(by Seat, target *Body) bool {
	if target.Kind == Panda {
		return w.rules.Rivals(by, target.Owner) && w.vulnerable(target)
	}
	return target.ShieldTicks == 0
}

// backlash lets a Rewinding body knock a Normal one out of its way.
func (w *World) backlash(a, b *Body, contact physics.Contact) {
	if b.Time.Mode == rewind.Rewinding {
		a, b, contact.Normal = b, a, contact.Normal.Neg()
	}
	// A Rewinding body moves against its recorded velocity.
	if contact.Closing(a.Vel.Neg(), b.Vel) <= physics.RestSpeed || b.Kind.IsMissile() || a.Rewinder == Nobody {
		return
	}
	velocity := fixed.Vec{X: w.rules.LaunchSpeed * 3 / 4 * away(a, b), Y: -w.rules.LaunchSpeed / 3}
	if b.Kind == Panda { // shoved, but not wounded
		b.throw(velocity)
	} else if b.ShieldTicks == 0 {
		w.hit(b, blow{by: a.Rewinder, damage: 1, velocity: velocity, launches: true, chain: 1, freezeTicks: chainFreeze, from: a.Pos, byTime: true})
	}
}
