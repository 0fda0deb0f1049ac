package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/rigid"
)

const (
	tumbleTurns = px / 300 // of a crate's spin, for each pixel a tick

	// A stack goes over as a whole, by its top's speed or by a turn in radians, whichever is less.
	toppleSpeed = 6 * px
	toppleTurn  = fixed.One / 24
	toppleShove = px * 3 / 2
	toppleHop   = 2 * px
	toppleReach = 96 * px // to each side of the blow
)

// hitProp sends a prop flying. It has been claimed.
func (w *World) hitProp(prop *Body, b blow) {
	switch {
	case !w.isRigid(prop):
		w.hitSlidingProp(prop, b)
	case b.byProp: // the solver has done all that there is to do
		w.claimStack(prop, b.by)
		prop.start(Launched)
		prop.Chain = b.chain
	default:
		// One blow often lands on several props of a stack, but topples it once.
		if fresh := prop.Flying() && prop.ActionTick == 0 && prop.Chain == b.chain; !fresh {
			w.topple(prop, b)
		}
		prop.fling(b.velocity, w.spinFrom(prop, b), b)
	}
}

func (b *Body) fling(velocity fixed.Vec, spin fixed.Num, by blow) {
	b.launch(velocity, by.chain)
	b.Spin, b.Loads = spin, rigid.Loads{}
	b.Wake()
	b.freeze(by.freezeTicks)
}

// spinFrom returns the spin that looks right for a blow: a ball rolls, a long
// thing that stands goes over, one that lies kicks up, and a crate tumbles.
func (w *World) spinFrom(prop *Body, b blow) fixed.Num {
	extent := w.extent(prop)
	switch {
	case prop.Kind == Crate:
		return b.velocity.X.Mul(tumbleTurns)
	case extent.Y >= extent.X:
		return b.velocity.X.Div(extent.Y.Mul(fixed.Tau))
	}
	struckAt := (b.from.X - prop.Pos.X).Clamp(extent.X).Div(extent.X)
	return b.velocity.Y.Mul(struckAt).Div(extent.X.Mul(fixed.Tau))
}

// claimStack gives a player a prop and all that it touches, directly or through
// others, and returns them.
func (w *World) claimStack(prop *Body, by Seat) []*rigid.Body {
	room := min(maxPiled-w.piled, cap(w.pile))
	stack := w.solver.Stack(w.pile[:0:room], w.solver.Body(prop.Ref.Slot))
	w.piled += len(stack)
	for _, p := range stack {
		w.now.Bodies[p.ID].claim(by)
	}
	return stack
}

// topple claims a prop's stack, and tips the part above it away from the blow.
// Left to itself, that would only drop straight down.
func (w *World) topple(struck *Body, b blow) {
	stack := w.claimStack(struck, b.by)
	heightOf := func(p *rigid.Body) fixed.Num {
		if (p.Outline.Pos.X - struck.Pos.X).Abs() > toppleReach {
			return 0
		}
		return struck.Pos.Y - p.Outline.Pos.Y
	}
	top := px
	for _, p := range stack {
		top = max(top, heightOf(p))
	}
	// A blow at full launch speed has a strength of 1, or -1 to the left.
	strength := (b.velocity.X.Div(w.rules.LaunchSpeed) * 3 / 2).Clamp(fixed.One)
	turn := min(toppleSpeed.Div(top), toppleTurn).Mul(strength)
	for _, p := range stack {
		prop, height := &w.now.Bodies[p.ID], heightOf(p)
		if height < 8*px || prop == struck {
			continue
		}
		w.interrupt(prop)
		jitter := fixed.Ratio(w.now.Random.Between(-50, 50), 100)
		velocity := fixed.Vec{
			X: toppleShove.Mul(strength) + turn.Mul(height) + jitter,
			Y: min(-toppleHop, b.velocity.Y/2) + turn.Mul(prop.Pos.X-struck.Pos.X),
		}
		prop.fling(velocity, (turn + turn.Mul(jitter)).Div(fixed.Tau), b)
	}
}
