package bot

import "backpaw/game/internal/rules/sim"

// choose goes and punches a lantern, while it has one to choose. It has no
// favourite charm: each offer gets a fresh whim. If that one proves hard to
// reach, the nearest will do.
func (b *Bot) choose() (sim.Buttons, bool) {
	offer := b.seen.Offer
	if offer.Choosers>>b.seat&1 == 0 {
		return 0, false
	}
	var chosen *sim.Body
	var least int32
	whim := b.whim + sim.Random(offer.Count)<<32
	for i := range b.seen.Bodies {
		lantern := &b.seen.Bodies[i]
		if lantern.Kind != sim.Lantern || !b.seen.MayTake(b.seat, lantern) {
			continue
		}
		rank := whim.Below(1000)
		if offer.Ticks < b.rules.ChoiceTicks*2/3 {
			rank = lantern.Pos.Sub(b.self.Pos).Steps().Floor()
		}
		if chosen == nil || rank < least {
			chosen, least = lantern, rank
		}
	}
	if chosen == nil {
		return 0, false
	}
	if apart := chosen.Pos.Sub(b.self.Pos); apart.X.Abs() < fistReach && apart.Y.Abs() < sameFloor {
		if chosen.ActionTick+b.lateTicks() < sim.LanternRiseTicks {
			return 0, true
		}
		return b.tap(sim.Punch, toward(apart.X, 0)), true
	}
	return b.goTo(chosen.Pos, punchingDistance), true
}
