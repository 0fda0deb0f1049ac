package bot

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	longestSweep = 4 * sim.TickRate
	harmfulSpeed = 4 * px // a tick
)

// sweep is what each tick of a rewind adds to its worth, by sending bodies through foes.
type sweep struct {
	marks []mark
	worth [longestSweep]int32
}

// bestSweep returns the rewind that sends bodies through most foes, and its gain:
// props of its own that fly again, and under backlash its own panda, going back.
func (b *Bot) bestSweep(ring *rewind.Ring[sim.State], mostTicks int32) (bestTicks, bestGain int32) {
	if b.site.isPlain() {
		return 0, 0
	}
	var room [mostMarks]mark
	s, now := sweep{marks: b.marks(room[:0], 2*rollDistance)}, ring.At(b.tick)
	for i := range now.Bodies {
		switch body := &now.Bodies[i]; {
		case i == int(b.seat) && b.rules.Matrix == sim.MatrixBacklash:
			b.trace(&s, ring, body, 1, mostTicks)
		case body.Owner != b.seat || b.rules.Scope != sim.ScopeOwner || !body.Flying() && body.ActionTick > mostTicks:
		case body.Kind == sim.Boulder || body.Kind == sim.Pillar:
			b.trace(&s, ring, body, b.rules.BoulderDamage, mostTicks)
		case body.Kind.IsProp():
			b.trace(&s, ring, body, b.rules.ChainDamage, mostTicks)
		}
	}
	worth := int32(0)
	for ticks := range mostTicks {
		worth += s.worth[ticks]
		if gain := worth - ticks*tickCost/4; gain > bestGain { // cheaper than an echo's ticks, since it is far from the fray
			bestTicks, bestGain = min(ticks+marginTicks, mostTicks), gain
		}
	}
	return bestTicks, bestGain
}

// trace follows a body back along its path, and strikes each mark on it once.
func (b *Bot) trace(s *sweep, ring *rewind.Ring[sim.State], body *sim.Body, damage, mostTicks int32) {
	var struck [mostMarks]bool
	half := body.Kind.Half()
	for ticks, then := range b.history(ring, body, mostTicks) {
		if body.Kind != sim.Panda && !then.Flying() || then.Vel.Steps() < harmfulSpeed {
			continue
		}
		for i := range s.marks {
			if !struck[i] {
				worth := strike(s.marks[i:i+1], then.Pos, half, damage, 0)
				s.worth[ticks], struck[i] = s.worth[ticks]+worth, worth > 0
			}
		}
	}
}
