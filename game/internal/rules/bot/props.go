package bot

import (
	"slices"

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
	gatherTicks  = 2 * sim.TickRate // of a wave, before its size shows
)

// useProp waits behind a boulder or a pillar that a crowd is coming toward, and
// punches it once they are near enough.
func (b *Bot) useProp(target *sim.Body) (sim.Buttons, bool) {
	if b.site.isPlain() || b.rules.Mode == sim.Versus {
		return 0, false
	}
	if b.awaitsProp() && !target.Pos.Sub(b.self.Pos).Within(propDistance) {
		return 0, true
	}
	prop := b.nearestProp((target.Pos.X - b.self.Pos.X).Sign())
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
	case b.rules.Mode != sim.Quest: // in endless play, waiting costs points
	case inReach+beyond >= crowdHealth && b.seen.Wave.QuietTicks < ambushTicks || b.seen.Wave.Ticks < gatherTicks:
		return b.goTo(prop.Pos, 2*punchingDistance), true
	}
	return 0, false
}

// awaitsProp reports whether a prop of its own is on its way.
func (b *Bot) awaitsProp() bool {
	return slices.ContainsFunc(b.seen.Bodies, func(prop sim.Body) bool {
		return prop.Kind.IsProp() && prop.Owner == b.seat && prop.Flying() && prop.ActionTick < longestSweep
	})
}

// nearestProp returns a boulder or a standing pillar that is at rest on the bot's floor, to one side, or nil.
func (b *Bot) nearestProp(side fixed.Num) (nearest *sim.Body) {
	least := propDistance
	for i := range b.seen.Bodies {
		prop := &b.seen.Bodies[i]
		upright := prop.Kind == sim.Pillar && min(prop.Angle, fixed.One-prop.Angle) < fixed.One/32
		if prop.Kind != sim.Boulder && !upright || prop.Time.Mode != rewind.Normal || prop.Flying() {
			continue
		}
		if apart := prop.Pos.Sub(b.self.Pos); apart.X.Sign() == side && apart.X.Abs() < least && apart.Y.Abs() < sameFloor {
			nearest, least = prop, apart.X.Abs()
		}
	}
	return nearest
}
