package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
)

// In rules 1 props are upright bodies like any other: they slide, and only seem to turn.

const (
	settleTurns = fixed.One / 32 // a tick, as a crate falls flat
	teeterSpeed = 2 * px         // at which a prop slides off a support that doesn't balance it
	jammedTicks = TickRate       // of teetering without a fall, after which it is left to rest
)

// footing is the sides of a prop's centre on which other bodies bear it.
type footing struct {
	left, right bool
	onHead      bool // one of them is a panda or a slime
}

func (w *World) slideProp(prop *Body) {
	if prop.Kind == Crate && prop.Grounded {
		flat := (prop.Angle + quarterTurn/2) / quarterTurn * quarterTurn
		prop.Angle, prop.Spin = prop.Angle.Approach(flat, settleTurns), 0
	}
	if prop.Action == Launched && prop.landed() && prop.Vel.Within(teeterSpeed+px/4) {
		prop.start(Idle)
	}
	if prop.Vel.Y.Abs() > strikeSpeed {
		prop.RestTicks = 0
	}
	if impact := w.terrain.Advance(&prop.Motion, &w.traits[prop.Kind].Shape, w.rules.Gravity); impact > strikeSpeed {
		w.report(Bumped, prop, impact.Floor())
	}
}

// noteFooting records where a prop is borne by the body beneath it. Only
// another prop can balance it: it slides off a head.
func (w *World) noteFooting(a, b *Body, contact physics.Contact) {
	upper, lower := a, b
	if contact.Normal.Y < 0 {
		upper, lower = b, a
	}
	if !upper.Kind.IsProp() || contact.Normal.Y.Abs() < contact.Normal.X.Abs() {
		return
	}
	offset, foot := upper.Pos.X-lower.Pos.X, &w.footings[upper.Ref.Slot]
	balanced := lower.Kind.IsProp() && offset.Abs() <= w.traits[lower.Kind].Half.X
	foot.left = foot.left || balanced || offset >= 0
	foot.right = foot.right || balanced || offset < 0
	foot.onHead = foot.onHead || !lower.Kind.IsProp()
}

// teeter slides a prop off a support that is all on one side. Boxes don't turn,
// so without this a heap could overhang without end.
func (w *World) teeter(prop *Body) {
	foot := w.footings[prop.Ref.Slot]
	if foot.onHead { // it never rests there, or it would be a roof to hide under
		prop.RestTicks = 0
	}
	if foot.left == foot.right || prop.RestTicks >= jammedTicks {
		return
	}
	prop.RestTicks++
	if foot.left {
		prop.Vel.X = max(prop.Vel.X, teeterSpeed)
	} else {
		prop.Vel.X = min(prop.Vel.X, -teeterSpeed)
	}
}

// stopSpinningInPlace stills a wedged boulder, which keeps the speed that its
// neighbours deny it.
func (w *World) stopSpinningInPlace(prop *Body) {
	was := w.before.Find(prop.Ref)
	if prop.Kind == Boulder && prop.Grounded && was != nil && prop.Pos.Sub(was.Pos).Within(px/16) {
		prop.Angle, prop.Spin = was.Angle, 0
	}
}

// hitSlidingProp sends a prop flying, and scatters the stack of a crate.
func (w *World) hitSlidingProp(prop *Body, b blow) {
	if prop.Kind == Crate {
		w.scatter(prop, b.by, b.velocity.X.Sign())
	}
	prop.launch(b.velocity, b.chain)
	prop.Spin, prop.RestTicks = b.velocity.X.Mul(tumbleTurns), 0
	prop.freeze(b.freezeTicks)
}

// settleSlidingProps follows the collision pass, which has noted their footings.
func (w *World) settleSlidingProps() {
	for _, b := range w.collided {
		if b.Kind.IsProp() && b.present() && b.FreezeTicks == 0 {
			w.teeter(b)
			w.stopSpinningInPlace(b)
		}
	}
	clear(w.footings)
}
