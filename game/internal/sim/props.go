package sim

import (
	"backpaw/game/internal/fixed"
	"backpaw/rewind"
)

const (
	quarterTurn = fixed.One / 4
	settleTurns = fixed.One / 32 // a tick, as a crate falls flat
	stackGap    = 4 * px         // across which crates still count as one stack
)

func (w *World) actProp(prop *Body) {
	if prop.Kind == Crate && prop.Grounded {
		flat := (prop.Angle + quarterTurn/2) / quarterTurn * quarterTurn
		prop.Angle, prop.Spin = prop.Angle.Approach(flat, settleTurns), 0
	}
	if prop.Action == Launched && prop.Grounded && prop.Vel.Within(strikeSpeed/2) {
		prop.start(Idle)
	}
	if impact := w.terrain.Advance(&prop.Motion, &w.traits[prop.Kind].Shape, w.rules.Gravity); impact > strikeSpeed {
		w.report(Bumped, prop, impact.Floor())
	}
}

// topple claims the whole stack of a crate that was hit, and scatters the part
// above it: the higher a crate was, the further it flies.
func (w *World) topple(struck *Body, by Seat, velocity fixed.Vec) {
	for _, crate := range w.stackOf(struck) {
		crate.claim(by)
		if height := struck.Pos.Y - crate.Pos.Y; height > stackGap {
			w.interrupt(crate)
			percent := min(15+height.Floor()/5, 70) + w.now.Random.Between(-15, 15)
			lift := px * fixed.Num(w.now.Random.Between(1, 3))
			crate.launch(fixed.Vec{X: velocity.X / 100 * fixed.Num(percent), Y: -lift - height/64}, 1)
		}
	}
}

// stackOf returns a crate and all that it touches, directly or through others.
func (w *World) stackOf(first *Body) []*Body {
	crates := append(w.stack[:0], first)
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.Kind == Crate && b != first && b.Time.Mode != rewind.Rewinding {
			crates = append(crates, b)
		}
	}
	// The stack grows at the front of the list.
	size, reach := 1, 2*w.traits[Crate].Half.X+stackGap
	for member := 0; member < size; member++ {
		for other := size; other < len(crates); other++ {
			if apart := crates[other].Pos.Sub(crates[member].Pos); apart.X.Abs() < reach && apart.Y.Abs() < reach {
				crates[size], crates[other] = crates[other], crates[size]
				size++
			}
		}
	}
	return crates[:size]
}
