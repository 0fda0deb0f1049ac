package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/game/internal/rules/rigid"
	"backpaw/rewind"
)

const (
	// gentlest is the cosine of the steepest slope that can be stood on: 50°.
	gentlest = fixed.One * 64 / 100

	stepUp   = 18 * px // a plank's thickness, and a little
	stepDown = 10 * px // so that a run down a slope doesn't leave it
	hopUp    = 6 * px  // by which a jump may fall short of a prop's top

	toeWidth  = 3 * px // of each side of a body, which is too little to stand on
	soleWidth = 6 * px // to each side of its middle: what a slope bears
)

// rider is a body that stands on a prop which the solver is about to move.
type rider struct {
	*Body
	prop    *rigid.Body
	stoodOn rigid.Outline
}

// walks reports whether a body comes to stand on what it lands on, and doesn't bounce or fly off.
func (b *Body) walks() bool {
	return b.Kind != Vacant && b.Kind != Flyer && !b.Kind.IsMissile() && !b.Flying() && b.Time.Mode != rewind.Rewinding
}

func (w *World) feet(b *Body) fixed.Num { return b.Pos.Y + w.traits[b.Kind].Half.Y }

// footingOn returns the height at which a body would stand on an outline, and
// whether that is gentle enough. It stands on its soles where it can, so that it
// doesn't hover over a slope on one toe.
func footingOn(o *rigid.Outline, x, halfWidth fixed.Num) (y fixed.Num, gentle, ok bool) {
	if top, slope, ok := o.Top(x-soleWidth, x+soleWidth); ok && slope.Y <= -gentlest {
		return top.Y, true, true
	}
	top, slope, ok := o.Top(x-halfWidth, x+halfWidth)
	return top.Y, slope.Y <= -gentlest, ok
}

// canStepOnto reports whether a prop is low enough to be a body's floor, and not a wall.
func (w *World) canStepOnto(b *Body, p *rigid.Body) bool {
	y, gentle, ok := footingOn(&p.Outline, b.Pos.X, w.traits[b.Kind].Half.X)
	return ok && gentle && w.feet(b)-y <= w.climbReach(b, p)
}

// climbReach returns how far below a prop's top a body's feet can be, for it to end up on top.
func (w *World) climbReach(b *Body, p *rigid.Body) fixed.Num {
	prop, was := &w.now.Bodies[p.ID], w.before.Find(b.Ref)
	closing := max(b.Vel.Y-p.Velocity().Y, 0)
	switch {
	case w.mountOf(b) == prop:
		return stepUp + max(b.Vel.Y, 0)
	case w.meetingWithProp(b, prop) == rewind.Pass || prop.Time.Mode == rewind.Rewinding:
		return closing + px // it is one-way
	case was != nil && was.Grounded:
		return max(stepUp, closing+hopUp)
	}
	return closing + hopUp
}

// standOnProps stands a body on the highest prop under its feet.
func (w *World) standOnProps(b *Body, near []*rigid.Body) {
	var floor *rigid.Body
	feet, mount := w.feet(b), w.mountOf(b)
	highest := feet + 1
	if mount != nil && !b.Grounded && b.Vel.Y >= 0 {
		highest += stepDown
	}
	for _, p := range near {
		prop := &w.now.Bodies[p.ID]
		y, gentle, ok := footingOn(&p.Outline, b.Pos.X, w.traits[b.Kind].Half.X-toeWidth)
		gentle = gentle || prop == mount && !prop.present() // history never throws a rider
		leaving := b.Vel.Y < 0 && (prop == mount || b.Vel.Y < p.Velocity().Y)
		if ok && gentle && prop.Kind != Gate && !leaving && y < highest && feet-y <= w.climbReach(b, p) && (b.present() || prop.present()) {
			floor, highest = p, y
		}
	}
	if floor == nil {
		w.stepOff(mount)
		return
	}
	prop := &w.now.Bodies[floor.ID]
	if b.Carrier = floor.ID + 1; prop != mount {
		w.stepOff(mount)
	}
	w.weighDown(b, floor, fixed.Vec{X: b.Pos.X, Y: highest}, prop != mount)
	if !b.present() {
		return
	}
	w.moveRider(b, fixed.Vec{Y: highest - feet})
	b.Vel.Y, b.Grounded = 0, true
	if floor.Drive == rigid.Free {
		w.riders = append(w.riders, rider{b, floor, floor.Outline})
	}
}

// weighDown puts a body's weight on a prop. Only a change in it wakes the prop.
func (w *World) weighDown(b *Body, p *rigid.Body, feet fixed.Vec, lands bool) {
	if !w.canMove(p) {
		return
	}
	// Half its weight is enough to tip a plank, and too little to bend a tower.
	pull := w.propGravity() / 2
	if lands && b.Kind == Panda {
		pull += max(b.Vel.Y, 0) / 4
	}
	feet.X = p.Pos.X + (feet.X - p.Pos.X).Clamp(p.Outline.Extent().X-soleWidth)
	p.Press(feet, fixed.Vec{Y: fixed.One}, pull*fixed.Num(w.traits[b.Kind].Mass))
	if lands || b.Vel.X != 0 {
		p.Wake()
	}
}

// stepOff wakes a prop that has lost a weight.
func (w *World) stepOff(mount *Body) {
	if mount != nil && mount.Kind.IsProp() && mount.present() {
		mount.Wake()
	}
}

// ride moves a body with the prop that it stands on. It keeps its share of the
// way across, and so stays on top however the prop turns.
func (w *World) ride(b *Body, from, to *rigid.Outline) {
	width, was := w.traits[b.Kind].Half.X-toeWidth, from.Extent().X
	across := (b.Pos.X - from.Pos.X).Clamp(was)
	move := to.Pos.Sub(from.Pos)
	move.X += across.Mul(to.Extent().X).Div(was) - across
	before, _, stood := footingOn(from, b.Pos.X, width)
	if after, _, stands := footingOn(to, b.Pos.X+move.X, width); stood && stands {
		move.Y = min(after-before, physics.SpeedLimit) // a plank's end can drop faster than anyone falls
	}
	w.moveRider(b, move)
}
