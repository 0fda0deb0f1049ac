package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

const (
	holdDistance = 300 * px         // within which it goes for a foe at once
	holdTicks    = 4 * sim.TickRate // with no blow struck, after which it goes for any

	elbowRoom   = 12 * px  // that an onlooker keeps between itself and any part of a puzzle
	turnStep    = 24 * px  // that turning round takes it, at most
	watchBeyond = 100 * px // from which it turns to watch a partner
	asideCells  = 8        // that it will walk to be out of the way
)

// letsCome reports whether a foe is best left to come to the pandas. A fight is
// built round where they begin, and a partner should have its share.
func (b *Bot) letsCome(foe *sim.Body) bool {
	comes := foe.Kind != sim.Spitter && !foe.Timeless && b.seen.Wave.QuietTicks < holdTicks
	return b.site.isStage("fight") && comes && !foe.Pos.Sub(b.self.Pos).Within(holdDistance)
}

// regroup is what it does in a stage with no foe at hand: it makes for an open
// goal, or else goes back to where it began.
func (b *Bot) regroup() sim.Buttons {
	arena, run, wave := b.site.setup.Arena, &b.seen.Run, &b.seen.Wave
	if arena.Stage == nil || run.Won() {
		return 0
	}
	for i := range b.seen.Bodies {
		if goal := &b.seen.Bodies[i]; goal.Kind == sim.Goal && goal.Action == sim.Working && run.Cleared == wave.Number && wave.BreatherTicks == 0 {
			return b.goTo(goal.Pos, sim.Panda.Half().X)
		}
	}
	start := arena.Players[int(b.seat)%len(arena.Players)]
	return b.goTo(fixed.V(start.X, start.Y).Sub(fixed.Vec{Y: sim.Panda.Half().Y}), punchingDistance)
}

// lookOn is all that it does in a puzzle, which is for people to solve: it steps
// clear of the parts, and turns to watch. It never jumps, since a feat may count that.
func (b *Bot) lookOn() sim.Buttons {
	here := b.chart.spotUnder(b.self.Pos)
	if !b.self.Grounded || here == nowhere || b.seen.Bodies[b.seat].Carrier != 0 {
		return 0
	}
	if b.isInTheWay(b.self.Pos, 0) {
		return b.stepAside(here)
	}
	if b.hands.held != 0 {
		return 0
	}
	for seat := range sim.Seat(b.rules.Players) {
		if b.seen.Bodies[seat].Carrier == uint16(b.seat)+1 { // it is someone's footstool
			return 0
		}
	}
	watched := &b.seen.Bodies[0]
	if b.seat == 0 {
		watched = &b.seen.Bodies[b.rules.Players-1]
	}
	behind := -b.self.Facing()
	step := b.self.Pos.Add(fixed.Vec{X: behind * turnStep})
	if (watched.Pos.X-b.self.Pos.X)*behind < watchBeyond || !b.hands.canChange(2) || !b.chart.onOneLedge(b.self.Pos, step) || b.isInTheWay(step, elbowRoom) {
		return 0
	}
	b.pauseTicks = quickestTicks // the shortest of taps
	return toward(behind, 0)
}

// stepAside heads for the nearest spot of its ledge that is clear, if there is one.
func (b *Bot) stepAside(here int) sim.Buttons {
	spots := b.chart.spots
	for cells := range asideCells {
		for _, to := range [...]int{here - cells, here + cells} {
			if to >= 0 && to < len(spots) && spots[to].ledge == spots[here].ledge && !b.isInTheWay(spots[to].pos, elbowRoom) {
				return toward(spots[to].pos.X-b.self.Pos.X, 0)
			}
		}
	}
	return 0
}

// isInTheWay reports whether a panda at a place would be within some room of a device that it could disturb.
func (b *Bot) isInTheWay(place fixed.Vec, room fixed.Num) bool {
	reach := sim.Panda.Half().Add(fixed.Vec{X: room})
	for i := range b.seen.Bodies {
		switch body := &b.seen.Bodies[i]; body.Kind {
		case sim.Plate, sim.Gate, sim.Spikes, sim.Key, sim.Peach, sim.Goal:
			if body.Action != sim.Carried && place.Sub(body.Pos).Inside(b.site.halfOf(body).Add(reach)) {
				return true
			}
		default:
			if room > 0 && body.Kind.IsProp() && place.Sub(body.Pos).Inside(body.Kind.Half().Add(reach)) {
				return true
			}
		}
	}
	return false
}
