package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

const (
	shockHeight = 20 * px // above or below the feet that made it
	shockFreeze = 2

	// shockDiveTicks is the shortest dive that sends a shock: a fall of about a
	// cell. Dives on the spot would hold slimes frozen for ever.
	shockDiveTicks = 2
)

// landDive throws the slimes and props around a dive's landing outward. It reads
// the landing from the tick before, so that a replayed one counts too.
func (w *World) landDive(fist, was *Body) {
	if was.Action != Diving || !was.Grounded || was.ActionTick < shockDiveTicks {
		return
	}
	diver := *fist
	diver.Life = was.Life
	w.report(Slammed, &diver, 0)
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if (b.Kind.IsSlime() || b.Kind.IsProp()) && w.inShock(b, &diver, w.rules.DiveShockReach) && w.reaches(fist, b) {
			velocity := fixed.Vec{X: w.rules.LaunchSpeed / 2 * away(&diver, b), Y: -w.rules.LaunchSpeed / 2}
			w.hit(b, blow{
				by: fist.Owner, damage: 1, velocity: velocity, launches: true, chain: 1, freezeTicks: shockFreeze,
				from: diver.Pos, byTime: !fist.present(),
			})
		}
	}
}

// slam wounds the pandas around a big slime's landing.
func (w *World) slam(big *Body) {
	w.report(Slammed, big, 0)
	pandas := w.pandas()
	for i := range pandas {
		if panda := &pandas[i]; w.inShock(panda, big, w.rules.BigShockReach) && w.tangible(big, panda) {
			w.maul(panda, big)
		}
	}
}

// slamsWhileReplaying reports whether a body's history has just brought it down in a slam.
func (w *World) slamsWhileReplaying(b *Body) bool {
	return b.Kind == Big && b.Time.Mode == rewind.Replaying && !b.Beaten() &&
		b.Action == Landing && w.before.Bodies[b.Ref.Slot].Action == Attacking
}

// inShock reports whether b is near enough to feel it when source hits the ground.
func (w *World) inShock(b, source *Body, reach fixed.Num) bool {
	half, apart := w.extent(b), b.Pos.Sub(source.Pos)
	feetApart := apart.Y + half.Y - w.traits[source.Kind].Half.Y
	return apart.X.Abs() < reach+half.X && feetApart.Abs() < shockHeight
}
