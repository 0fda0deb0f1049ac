package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

const (
	stackGap   = 4 * px // across which crates still count as one stack
	maxTopples = 8      // in a tick: each searches all crates, and an arena may have hundreds
)

// scatter claims the whole stack of a crate that was hit, and scatters the part
// above it: the higher a crate was, the further it flies.
func (w *World) scatter(struck *Body, by Seat, direction fixed.Num) {
	if w.topples++; w.topples > maxTopples {
		return
	}
	for _, crate := range w.stackOf(struck) {
		crate.claim(by)
		if height := struck.Pos.Y - crate.Pos.Y; height > stackGap {
			w.interrupt(crate)
			percent := min(40+height.Floor()/6, 80) + w.now.Random.Between(-30, 30)
			lift := fixed.FromInt(w.now.Random.Between(2, 4)) + height/48
			crate.launch(fixed.Vec{X: w.rules.LaunchSpeed / 100 * fixed.Num(percent) * direction, Y: -lift}, 1)
			crate.Spin, crate.RestTicks = crate.Velocity().X.Mul(tumbleTurns), 0
		}
	}
}

// stackOf returns a crate and all that it touches, directly or through others.
func (w *World) stackOf(first *Body) []*Body {
	crates := w.stack[:1]
	crates[0] = first
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.Kind == Crate && b != first && b.Time.Mode != rewind.Rewinding {
			crates = append(crates, b)
		}
	}
	// The stack grows at the front of the list.
	size, reach := 1, 2*w.traits[Crate].Half.X+stackGap
	for member := 0; member < size; member++ {
		for other := size; other < len(crates); other++ {
			if crates[other].Pos.Sub(crates[member].Pos).Inside(fixed.Vec{X: reach, Y: reach}) {
				crates[size], crates[other] = crates[other], crates[size]
				size++
			}
		}
	}
	return crates[:size]
}

// standsFirm reports whether a resting crate holds against a push from the side.
// A hopping slime can't shift one, so stacks are left for the players to knock down.
func standsFirm(crate, pusher *Body) bool {
	return crate.Kind == Crate && crate.Grounded && crate.Vel.X == 0 && pusher.Kind.IsSlime() && !pusher.Flying()
}
