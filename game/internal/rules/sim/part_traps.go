package sim

import "backpaw/game/internal/rules/fixed"

// A trap is a device that a player works against the slimes. What it does is that player's doing.

const stabTicks = 20 // after spikes come out, in which a slime that was in mid-hop lands on them

// workerOf returns who worked the source of a part that switched last, or Nobody.
func (w *World) workerOf(p *part) Seat {
	var last *Body
	for _, source := range p.sources {
		if device := &w.now.Bodies[source.slot]; source.kind.IsDevice() && (last == nil || device.ActionTick < last.ActionTick) {
			last = device
		}
	}
	if last == nil {
		return Nobody
	}
	return last.Credit
}

// stab is the blow of spikes that come out under a slime. If no player worked
// them, they hurt only one that a player has hit, so that no wave beats itself.
func (w *World) stab(slime *Body, spikes *part) {
	by := w.workerOf(spikes)
	if by == Nobody {
		by = slime.Credit
	}
	if by != Nobody && !slime.Beaten() && slime.ShieldTicks == 0 {
		w.hit(slime, blow{by: by, damage: spikeDamage, velocity: fixed.Vec{Y: -2 * chainLift}, launches: true, chain: 1, from: slime.Pos, byHazard: true})
	}
}

// claimLoads gives whoever throws a lever the props that lie on its gates, so that they fall as blows.
func (w *World) claimLoads(lever *part, by Seat) {
	for _, target := range lever.Targets {
		gate := &w.parts[target]
		if !gate.shut {
			continue
		}
		top, half := gate.pos.Sub(fixed.Vec{Y: gate.half.Y}), fixed.Vec{X: gate.half.X, Y: 2 * px}
		for b := range w.around(top, half.Add(fixed.V(32, 32))) { // a prop may have moved since the census
			if b.Kind.IsProp() && !b.Spat() && b.present() && w.covers(top, half, b) {
				w.claimStack(b, by)
			}
		}
	}
}
