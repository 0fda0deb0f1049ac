package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/levels"
)

const (
	tumbleTurns = px / 300 // of spin, for each pixel a tick
	quarterTurn = fixed.One / 4
	settleTurns = fixed.One / 32 // a tick, as a crate falls flat
	teeterSpeed = 2 * px         // at which a prop slides off a support that doesn't balance it
	jammedTicks = TickRate       // of teetering without a fall, after which it is left to rest
)

// footing is the sides of a prop's centre on which other bodies bear it.
type footing struct {
	left, right bool
	onHead      bool // one of them is a panda or a slime
}

func (w *World) actProp(prop *Body) {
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

// props returns the crates and boulders. They take the slots after the pandas,
// in the order of their homes.
func (w *World) props() []Body { return w.now.Bodies[w.rules.Players:][:len(w.homes)] }

// restack puts the props back for a new wave or lesson, so that there is a stack to knock
// down again. It leaves them while one is in play, or a panda is in the way.
func (w *World) restack() {
	props := w.props()
	for i, home := range w.homes {
		if !props[i].present() || props[i].Flying() || w.pandaOverlaps(home) {
			return
		}
	}
	for i, home := range w.homes {
		if props[i].Pos != home.pos {
			w.burst(&props[i])
			w.report(Spawned, w.birth(home.kind, home.pos), int32(home.kind))
		}
	}
}

func (w *World) pandaOverlaps(home home) bool {
	reach := w.traits[Panda].Half.Add(w.traits[home.kind].Half)
	for seat := range w.pandas() {
		if w.now.Bodies[seat].Pos.Sub(home.pos).Inside(reach) {
			return true
		}
	}
	return false
}

// home is where a prop starts.
type home struct {
	kind Kind
	pos  fixed.Vec
}

func homesIn(arena *levels.Arena) (homes []home) {
	for _, feet := range arena.Crates {
		homes = append(homes, home{Crate, standingAt(feet, Crate)})
	}
	for _, feet := range arena.Boulders {
		homes = append(homes, home{Boulder, standingAt(feet, Boulder)})
	}
	return homes
}
