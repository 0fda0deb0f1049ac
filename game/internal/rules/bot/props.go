package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	propDistance = 260 * px // that it goes out of its way for a prop
	rollDistance = 560 * px // that a boulder is good for
	fallDistance = 300 * px // and a pillar, with what it bears
	longestSweep = 3 * sim.TickRate
)

// useProp goes to a boulder or a pillar that has a crowd beyond it, and punches it.
func (b *Bot) useProp() (sim.Buttons, bool) {
	if b.site.isPlain() {
		return 0, false
	}
	var best *sim.Body
	nearest := propDistance
	for i := range b.seen.Bodies {
		prop := &b.seen.Bodies[i]
		if prop.Kind != sim.Boulder && prop.Kind != sim.Pillar || prop.Time.Mode != rewind.Normal || prop.Flying() {
			continue
		}
		if apart := prop.Pos.Sub(b.self.Pos); apart.X.Abs() < nearest && apart.Y.Abs() < sameFloor && b.hasCrowdBeyond(prop, apart.X.Sign()) {
			best, nearest = prop, apart.X.Abs()
		}
	}
	if best == nil {
		return 0, false
	}
	if nearest < fistReach {
		return b.tap(sim.Punch, toward(best.Pos.X-b.self.Pos.X, 0)), true
	}
	return b.goTo(best.Pos, 0), true
}

func (b *Bot) hasCrowdBeyond(prop *sim.Body, direction fixed.Num) bool {
	const crowdHealth = 6
	reach, health := rollDistance, int16(0)
	if prop.Kind == sim.Pillar {
		reach = fallDistance
	}
	for i := range b.seen.Bodies {
		foe := &b.seen.Bodies[i]
		if apart := foe.Pos.Sub(prop.Pos); b.isFoe(foe) && apart.X*direction > 0 && apart.X.Abs() < reach && apart.Y > -sameFloor {
			health += foe.Health
		}
	}
	return health >= crowdHealth
}

// bestSweep returns the rewind that sends a body through most foes, and its gain:
// a prop of its own that flies again, or under backlash its own panda, going back.
func (b *Bot) bestSweep(ring *rewind.Ring[sim.State], mostTicks int32) (bestTicks, bestGain int32) {
	if b.site.isPlain() {
		return 0, 0
	}
	now := ring.At(b.tick)
	for i := range now.Bodies {
		body := &now.Bodies[i]
		rams := b.rules.Matrix == sim.MatrixBacklash && i == int(b.seat)
		if !rams && (!body.Kind.IsProp() || body.Owner != b.seat || b.rules.Scope != sim.ScopeOwner) {
			continue
		}
		var room [mostMarks]mark
		marks, worth, damage := b.marks(room[:0], 2*rollDistance), int32(0), b.rules.ChainDamage
		switch body.Kind {
		case sim.Panda:
			damage = 1
		case sim.Boulder, sim.Pillar:
			damage = b.rules.BoulderDamage
		}
		for ticks, then := range b.history(ring, body, mostTicks) {
			if !rams && !then.Flying() || then.Vel.Steps() < 4*px {
				continue
			}
			marks, worth = sweep(marks, then, damage, worth)
			if gain := worth - ticks*tickCost/2; gain > bestGain {
				bestTicks, bestGain = ticks+leadTicks, gain
			}
		}
	}
	return bestTicks, bestGain
}

// sweep adds what a passing body is worth, and returns the marks that it has yet to touch.
func sweep(marks []mark, body *sim.Body, damage, worth int32) ([]mark, int32) {
	missed := marks[:0]
	for i, m := range marks {
		hit := strike(marks[i:i+1], body.Pos, body.Kind.Half(), damage, 0)
		if worth += hit; hit == 0 {
			missed = append(missed, m)
		}
	}
	return missed, worth
}
