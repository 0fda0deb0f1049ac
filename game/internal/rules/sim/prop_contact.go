package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/game/internal/rules/rigid"
	"backpaw/rewind"
)

const (
	maxNearProps = 8

	easeOutSpeed = 4 * px // at which a body that appears inside a prop leaves it
	pushSpeed    = 2 * px // the fastest that a prop is pushed along
	shrugSpeed   = 2 * px // at which one slides off a head
	tiltedTurn   = fixed.One / 64

	// A body that props have squeezed for so long rises out through them.
	wedgedTicks = 20
	wedgedDepth = 3 * px
	escapeSpeed = 3 * px
)

// meetProps lets each upright body meet the props around it.
func (w *World) meetProps() {
	w.riders = w.riders[:0]
	if w.loadProps(); len(w.solver.Bodies()) == 0 {
		return
	}
	for i := 0; i < len(w.now.Bodies) && !w.outOfMeetings(); i++ {
		b := &w.now.Bodies[i]
		if b.Kind == Vacant || b.Kind.IsProp() || b.Kind.IsDevice() || b.Kind.ethereal() || b.Kind == Echo || b.Action == Clinging {
			continue
		}
		reach := w.traits[b.Kind].Half.Add(fixed.Vec{X: px, Y: px})
		var room [maxNearProps]*rigid.Body // a blow searches the solver again
		near := room[:copy(room[:], w.solver.Near(b.Pos.Sub(reach), b.Pos.Add(reach).Add(fixed.Vec{Y: stepDown})))]
		if len(near) == 0 && b.WedgedTicks == 0 && w.mountOf(b) == nil {
			continue
		}
		if w.meetings += len(near); b.solid() {
			w.meetSides(b, near)
		}
		if b.walks() {
			w.standOnProps(b, near)
		}
	}
}

// meetSides is all that happens between a body and the props that it can't step onto.
func (w *World) meetSides(b *Body, near []*rigid.Body) {
	squeezed, inside := false, false
	for _, p := range near {
		prop := &w.now.Bodies[p.ID]
		meeting := w.meetingWithProp(b, prop)
		if meeting == rewind.Pass || b.Kind == Vacant {
			continue
		}
		outline := w.outline(b)
		t, touching := p.Outline.Touches(&outline, 0)
		if !touching || b.walks() && w.canStepOnto(b, p) {
			continue
		}
		switch {
		case meeting == rewind.Knock:
			w.backlash(prop, b, physics.Contact{Normal: t.Normal})
		case b.Kind.IsMissile():
			w.missileMeets(b, prop)
		case b.WedgedTicks >= wedgedTicks:
			inside = true
		default:
			squeezed = w.bumpProp(b, p, &t) || squeezed
		}
	}
	switch {
	case !b.present():
	case inside: // so no heap is a trap, or a hiding place
		w.terrain.Slide(&b.Pos, &w.traits[b.Kind].Shape, fixed.Vec{Y: -escapeSpeed})
		b.Vel.Y, b.Grounded = min(b.Vel.Y, 0), true
	case squeezed:
		b.WedgedTicks++
	case b.WedgedTicks >= wedgedTicks:
		b.WedgedTicks = 0
	default:
		countDown(&b.WedgedTicks)
	}
}

// meetingWithProp is what the matrix says, but that one who rides in a replay doesn't break it.
// A lift is only a floor, and a shut gate is already terrain.
func (w *World) meetingWithProp(b, prop *Body) rewind.Contact {
	if mount := w.mountOf(b); prop.Kind.IsDevice() || mount != nil && !prop.present() && mount.Time.Mode == prop.Time.Mode {
		return rewind.Pass
	}
	return w.matrix[b.Time.Mode][prop.Time.Mode]
}

// bumpProp parts a body from a prop, and reports whether it was squeezed into it.
func (w *World) bumpProp(b *Body, p *rigid.Body, t *rigid.Touch) (squeezed bool) {
	prop, normal, depth := &w.now.Bodies[p.ID], t.Normal, -t.Deepest().Gap
	point := t.Deepest().Pos
	if (t.Points[0].Gap - t.Points[1].Gap).Abs() < px { // side to side
		point = t.Points[0].Pos.Add(t.Points[1].Pos.Sub(t.Points[0].Pos).Scale(fixed.One / 2))
	}
	thrust := p.SpeedAt(point, normal) // the prop's own share
	closing := max(thrust-b.Vel.Dot(normal), 0)
	if closing > physics.RestSpeed && depth > px/2 {
		w.interrupt(b)
		if p.Drive == rigid.Scripted && b.present() {
			p.SetFree()
			w.interrupt(prop)
		}
	}
	if !b.present() {
		return false
	}
	onHead := normal.Y > gentlest && b.Grounded
	if b.FreezeTicks == 0 {
		if b.Flying() || thrust > physics.RestSpeed || onHead {
			w.rebound(b, p, point, normal, closing, onHead)
		} else {
			w.leanOn(b, p, point, normal, closing)
		}
		w.easeOut(b, p, normal, min(depth, closing+easeOutSpeed, physics.SpeedLimit))
	}
	if closing > strikeSpeed && (thrust > physics.RestSpeed || b.Flying()) {
		w.reportBump(prop, closing)
		if thrust <= physics.RestSpeed || !w.strike(prop, b) {
			w.strike(b, prop)
		}
	}
	return depth > closing+wedgedDepth
}

// rebound is a collision in which a body and a prop trade momentum.
func (w *World) rebound(b *Body, p *rigid.Body, point, normal fixed.Vec, closing fixed.Num, onHead bool) {
	shape, free := &w.traits[b.Kind].Shape, w.canMove(p)
	change, propMass := closing, p.MassAt(point, normal)
	if closing > physics.RestSpeed {
		change += closing.Mul(min(shape.Restitution, p.Bounce))
	}
	share := fixed.One // of the change, for the body
	switch {
	case onHead:
		share = 0
	case free:
		share = propMass.Div(propMass + fixed.FromInt(shape.Mass))
	}
	b.Vel = b.Vel.Add(normal.Scale(change.Mul(share))).Clamp(physics.SpeedLimit)
	b.Grounded = b.Grounded || normal.Y <= -gentlest
	if !free {
		return
	}
	p.Kick(point, normal.Neg(), (change - change.Mul(share)).Mul(propMass))
	if side := away(b, &w.now.Bodies[p.ID]); onHead && p.Vel.X*side < shrugSpeed {
		p.Vel.X = shrugSpeed * side // it never rests there, or it would be a roof to hide under
	}
}

// leanOn stops a body that walks into a prop. It pushes with its legs, not with
// its speed, so a run shifts a crate and leaves a tower standing.
func (w *World) leanOn(b *Body, p *rigid.Body, point, normal fixed.Vec, closing fixed.Num) {
	walksIn := b.Vel.X*normal.X.Sign() < 0 && normal.X.Abs() >= normal.Y.Abs()
	if normal.Y < 0 && normal.Y > -gentlest { // too steep to run up
		b.Vel.X += closing.Mul(normal.X)
		b.Vel.Y = max(b.Vel.Y, min(b.Vel.Y+closing.Mul(normal.Y), 2*px))
	} else {
		b.Vel = b.Vel.Add(normal.Scale(closing))
	}
	b.Vel = b.Vel.Clamp(physics.SpeedLimit)
	prop := &w.now.Bodies[p.ID]
	if closing == 0 || !walksIn || !w.canMove(p) || !w.pushes(b, prop) {
		return
	}
	ahead := fixed.Vec{X: -normal.X.Sign() * fixed.One}
	speed := p.SpeedAt(point, ahead)
	force := min(fixed.FromInt(w.traits[b.Kind].Mass)*2/3, (pushSpeed - speed).Mul(p.MassAt(point, ahead)))
	p.Press(point, ahead, max(force, 0))
	p.Wake()
	if b.Kind == Panda && speed > pushSpeed/2 && prop.Owner != b.Owner {
		w.claimStack(prop, b.Owner)
	}
}

// pushes reports whether a body can shift a prop. A slime can't shift one that
// stands square, so stacks are left for the players to knock down.
func (w *World) pushes(b, prop *Body) bool {
	if b.Kind == Panda {
		return w.before.Bodies[b.Ref.Slot].Grounded
	}
	return prop.Kind == Boulder || (prop.Angle+tiltedTurn)%quarterTurn > 2*tiltedTurn
}

func (w *World) canMove(p *rigid.Body) bool {
	return p.Drive == rigid.Free && w.now.Bodies[p.ID].FreezeTicks == 0
}

// easeOut moves a body out of a prop. If the floor is in the way, it goes sideways.
func (w *World) easeOut(b *Body, p *rigid.Body, normal fixed.Vec, distance fixed.Num) {
	shape := &w.traits[b.Kind].Shape
	if _, stopped := w.terrain.Slide(&b.Pos, shape, normal.Scale(distance)); stopped && normal.Y > 0 {
		side := normal.X.Sign()
		if normal.X.Abs() < px/8 {
			side = away(&w.now.Bodies[p.ID], b)
		}
		w.terrain.Slide(&b.Pos, shape, fixed.Vec{X: min(distance.Mul(normal.Y), easeOutSpeed/2) * side})
	}
}
