package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	escapeTicks  = 28 // in which it must be off spikes that are coming out under it
	footingTicks = 8  // on firm ground, that it goes back through before a fall
	sideways     = sim.Left | sim.Right
)

// hazard is the box in which a panda's centre must not be.
type hazard struct{ pos, half fixed.Vec }

type hazards []hazard

func hazardOf(device *sim.Body, half fixed.Vec) hazard {
	panda := sim.Panda.Half()
	if device.Kind == sim.Pit { // it takes a panda by the feet
		return hazard{device.Pos.Sub(fixed.Vec{Y: panda.Y - px}), half.Add(fixed.V(2, 0))}
	}
	return hazard{device.Pos, half.Add(panda).Sub(fixed.V(2, 1))}
}

func (all hazards) catch(panda fixed.Vec) bool {
	for _, h := range all {
		if panda.Sub(h.pos).Inside(h.half) {
			return true
		}
	}
	return false
}

// takeCare returns the wanted buttons, or others if those would lead into a hazard.
func (b *Bot) takeCare(wanted sim.Buttons) sim.Buttons {
	if len(b.site.hazards) == 0 {
		return wanted
	}
	if b.leap.underWay(b.tick) && b.survives(b.leap.move, int32(b.tick-b.leap.start), int32(b.leap.end-b.tick), 0) {
		return wanted
	}
	b.leap = leap{}
	blow, aloft := wanted&sim.Punch, b.hands.held&sim.Jump
	// The pilot knows no floor but the terrain, so on a lift or a plank it is the steps that need care.
	if b.self.Grounded && b.seen.Bodies[b.seat].Carrier != 0 && wanted&^sim.Punch == 0 {
		return wanted
	}
	for _, buttons := range [...]sim.Buttons{wanted, blow, aloft, aloft | sim.Left, aloft | sim.Right, sim.Dash | sim.Left, sim.Dash | sim.Right} {
		if b.canRecover(buttons) {
			return buttons
		}
	}
	for _, m := range b.chart.moves {
		if _, ticks, ok := m.rehearse(b.pilot, b.site.hazards, b.self, b.hands.held); ok && b.hands.canChange(2) {
			b.leap = leap{m, b.tick, b.tick + rewind.Tick(ticks)}
			return m.buttons(0)
		}
	}
	return blow
}

// canRecover reports whether it can hold some buttons until its hands are free
// again, and still come to rest in safety.
func (b *Bot) canRecover(buttons sim.Buttons) bool {
	ticks := max(b.pauseTicks, b.hands.busyTicks(buttons))
	if b.site.hazards.catch(b.self.Pos) { // there is no time to dawdle, or to turn back
		return buttons&sideways != 0 && b.survives(move{button: buttons}, 0, ticks, buttons&sideways)
	}
	for _, steer := range [...]sim.Buttons{0, sim.Left, sim.Right} {
		if b.survives(move{button: buttons}, 0, ticks, steer|buttons&sim.Jump) {
			return true
		}
	}
	return false
}

// survives rehearses some ticks of a move, then steers through the air to a
// landing and stops. It reports whether no hazard caught the panda.
func (b *Bot) survives(m move, fromTick, ticks int32, steer sim.Buttons) bool {
	panda, held := b.self, b.hands.held
	escaping := panda.Grounded && b.site.hazards.catch(panda.Pos)
	for tick := range ticks + longestFlight {
		var buttons sim.Buttons
		switch {
		case tick < ticks:
			buttons = m.buttons(fromTick + tick)
		case !panda.Grounded || escaping:
			buttons = steer
		case panda.Velocity().X == 0:
			return true
		}
		b.pilot.Step(&panda, buttons, buttons&^held)
		held = buttons
		caught := b.site.hazards.catch(panda.Pos)
		if escaping = escaping && caught && tick < escapeTicks; caught && !escaping {
			return false
		}
	}
	return true
}

// planRescue starts a rewind of at least some ticks out of a wound, and reports whether it did.
// Where there are hazards, that must end on firm ground.
func (b *Bot) planRescue(ring *rewind.Ring[sim.State], leastTicks, meter int32) bool {
	panda := &ring.At(b.tick).Bodies[b.seat]
	neededTicks, firmTicks, lastTicks := 1, 0, leastTicks
	if panda.Action == sim.Caught {
		neededTicks = footingTicks
	}
	for ticks, then := range b.history(ring, panda, meter) {
		if firmTicks++; !then.Grounded || then.Action == sim.Hurt || then.Action == sim.Dashing || b.site.hazards.catch(then.Pos) {
			firmTicks = 0
		}
		if ticks >= leastTicks && firmTicks > 0 {
			if lastTicks = ticks; firmTicks >= neededTicks {
				break
			}
		}
	}
	if lastTicks > meter {
		return false
	}
	b.startTrip(lastTicks, quickestTicks)
	b.trip.exit = sim.Up // left to its replay, it would go the same way again
	return true
}

// herd gets to the far side of a foe that will outlast a combo, if a hazard is
// then behind the foe and not behind the bot.
func (b *Bot) herd() (sim.Buttons, bool) {
	const comboDamage, knockRange = 4, 260 * px
	foe := b.seen.Find(b.target)
	if foe == nil || foe.Health <= comboDamage || foe.Kind == sim.Big || foe.Flying() || !b.self.Grounded || len(b.site.hazards) == 0 {
		return 0, false
	}
	apart := b.expect(foe).Sub(b.self.Pos)
	if !apart.Inside(fixed.Vec{X: fistReach, Y: sameFloor}) {
		return 0, false
	}
	var ahead, behind bool
	for _, h := range b.site.hazards {
		if to := h.pos.Sub(foe.Pos); to.X.Abs()-h.half.X < knockRange && to.Y > -sameFloor && to.Y < 3*sameFloor {
			ahead, behind = ahead || to.X.Sign() == apart.X.Sign(), behind || to.X.Sign() != apart.X.Sign()
		}
	}
	dash := sim.Dash | toward(apart.X, 0)
	if ahead || !behind || !b.canDash() || !b.canRecover(dash) {
		return 0, false
	}
	return b.tap(sim.Dash, dash&sideways), true
}
