package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	fistReach      = 66 * px  // from a panda's centre to the near side of what it can hit
	waryDistance   = 120 * px // that a bot keeps from spikes and from a big slime's slam
	boltDistance   = 420 * px
	sameFloor      = 44 * px // up or down
	foresightTicks = 14      // how far ahead a bot guesses where a body is going
)

// isFoe reports whether a body is worth a punch.
func (b *Bot) isFoe(body *sim.Body) bool {
	if body.Time.Mode == rewind.Rewinding {
		return false
	}
	if body.Kind == sim.Panda {
		return b.rules.Mode == sim.Versus && body.Owner != b.seat && body.Standing()
	}
	return body.Kind.IsSlime() && body.Action != sim.Dying
}

func prickly(body *sim.Body) bool {
	return body.Action == sim.Bristling || body.Kind == sim.Spiky && body.Action == sim.WindingUp
}

// expect guesses where a body that was seen a moment ago has got to.
func (b *Bot) expect(body *sim.Body) fixed.Vec {
	return body.Pos.Add(fixed.Vec{X: body.Velocity().X * foresightTicks})
}

// pickTarget returns the foe that is the least trouble to reach, or nil.
func (b *Bot) pickTarget() (target *sim.Body) {
	var least fixed.Num
	for i := range b.seen.Bodies {
		body := &b.seen.Bodies[i]
		if !b.isFoe(body) {
			continue
		}
		apart := body.Pos.Sub(b.self.Pos)
		trouble := apart.X.Abs() + 3*apart.Y.Abs()
		if prickly(body) || b.seen.Lesson == sim.LessonOwn && body.Owner == b.seat {
			trouble += 400 * px
		}
		if body.Ref == b.target { // dithering between two reaches neither
			trouble /= 2
		}
		if target == nil || trouble < least {
			target, least = body, trouble
		}
	}
	if target != nil {
		b.target = target.Ref
	}
	return target
}

func (b *Bot) downedPartner() *sim.Body {
	if b.rules.Mode != sim.Coop || b.rules.Players == 1 {
		return nil
	}
	if partner := &b.seen.Bodies[b.seat.Next(b.rules.Players)]; !partner.Standing() {
		return partner
	}
	return nil
}

// fight answers what is close at hand, if anything is: it backs away from
// danger, or else punches the nearest thing that a punch can reach.
func (b *Bot) fight(player *sim.Player) (buttons sim.Buttons, ok bool) {
	nearest := boltDistance
	for i := range b.seen.Bodies {
		body := &b.seen.Bodies[i]
		incoming := body.Kind == sim.Glob && body.Owner == sim.Nobody
		if !incoming && !b.isFoe(body) {
			continue
		}
		apart := b.expect(body).Sub(b.self.Pos)
		if apart.Steps() > boltDistance {
			continue
		}
		if b.endangers(body, apart) {
			return toward(-apart.X|1, 0), true
		}
		if attack, can := b.attack(body, apart, player); can && apart.Steps() <= nearest {
			buttons, ok, nearest = attack, true, apart.Steps()
		}
	}
	return buttons, ok
}

func (b *Bot) endangers(body *sim.Body, apart fixed.Vec) bool {
	if body.Kind == sim.Big && body.Action == sim.Attacking {
		return apart.X.Abs() < waryDistance && apart.Y.Abs() < 4*sameFloor
	}
	return prickly(body) && apart.X.Abs() < waryDistance && apart.Y.Abs() < sameFloor
}

// attack returns the buttons of a blow that would reach a body, if there is one.
func (b *Bot) attack(body *sim.Body, apart fixed.Vec, player *sim.Player) (sim.Buttons, bool) {
	gap := apart.X.Abs() - body.Kind.Half().X
	// It turns or closes in as it punches, but doesn't run through its foe.
	steer := toward(apart.X, punchingDistance)
	if apart.X*b.self.Facing() < 0 {
		steer = toward(apart.X, 0)
	}
	switch level := apart.Y.Abs() < sameFloor; {
	case body.Kind == sim.Panda && body.ShieldTicks > reactionTicks+foresightTicks:
	case level && gap < fistReach:
		return b.tap(sim.Punch, steer), true
	case level && body.Kind == sim.Panda && player.ReloadTicks == 0 && gap > 2*fistReach:
		return b.tap(sim.Bolt, steer), true
	case gap > fistReach/2:
	case apart.Y < 0 && apart.Y > -2*sameFloor && b.self.Grounded:
		return b.tap(sim.Punch, sim.Up|steer), true
	case apart.Y > 0 && apart.Y < 3*sameFloor && b.self.Action == sim.Falling && b.sharesLedge(body):
		return b.tap(sim.Punch, sim.Down), true
	}
	return 0, false
}

func (b *Bot) sharesLedge(body *sim.Body) bool {
	ours, theirs := b.chart.spotUnder(b.self.Pos), b.chart.spotUnder(body.Pos)
	return ours != nowhere && theirs != nowhere && b.chart.spots[ours].ledge == b.chart.spots[theirs].ledge
}
