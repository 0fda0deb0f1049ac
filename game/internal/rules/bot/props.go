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
	crowdHealth  = 6        // that is worth a prop
	ambushTicks  = 7 * sim.TickRate
	longestSweep = 3 * sim.TickRate
)

// useProp waits behind a boulder or a pillar that a crowd is coming toward, and
// punches it once they are near enough.
func (b *Bot) useProp() (sim.Buttons, bool) {
	prop := b.nearestProp()
	if prop == nil {
		return 0, false
	}
	across, reach := prop.Pos.X-b.self.Pos.X, rollDistance
	if prop.Kind == sim.Pillar {
		reach = fallDistance
	}
	var inReach, beyond int16 // in health
	for i := range b.seen.Bodies {
		foe := &b.seen.Bodies[i]
		switch apart := foe.Pos.Sub(prop.Pos); {
		case !b.isFoe(foe):
		case apart.X*across.Sign() < 0:
			if apart.Within(propDistance) { // it has got past
				return 0, false
			}
		case apart.X.Abs() < reach && apart.Y > -sameFloor:
			inReach += foe.Health
		case foe.Kind != sim.Spitter:
			beyond += foe.Health
		}
	}
	switch {
	case inReach >= crowdHealth && across.Abs() < fistReach:
		return b.tap(sim.Punch, toward(across, 0)), true
	case inReach >= crowdHealth:
		return b.goTo(prop.Pos, 0), true
	case inReach+beyond >= crowdHealth && b.seen.Wave.QuietTicks < ambushTicks:
		return b.goTo(prop.Pos, 2*punchingDistance), true
	}
	return 0, false
}

// nearestProp returns a boulder or a standing pillar that is at rest on the bot's floor, or nil.
func (b *Bot) nearestProp() (nearest *sim.Body) {
	if b.site.isPlain() {
		return nil
	}
	least := propDistance
	for i := range b.seen.Bodies {
		prop := &b.seen.Bodies[i]
		upright := prop.Kind == sim.Pillar && min(prop.Angle, fixed.One-prop.Angle) < fixed.One/32
		if prop.Kind != sim.Boulder && !upright || prop.Time.Mode != rewind.Normal || prop.Flying() {
			continue
		}
		if apart := prop.Pos.Sub(b.self.Pos); apart.X.Abs() < least && apart.Y.Abs() < sameFloor {
			nearest, least = prop, apart.X.Abs()
		}
	}
	return nearest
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
