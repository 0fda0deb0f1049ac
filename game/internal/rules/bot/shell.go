package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

const pincerRange = 200 * px // from a shell, within which an ally may strike it soon

// allyAt returns a partner or an echo that is near enough to a shell to make a pincer, or nil.
func (b *Bot) allyAt(shell *sim.Body) *sim.Body {
	for i := range b.seen.Bodies {
		body := &b.seen.Bodies[i]
		if b.isAlly(body) && body.Standing() && body.Pos.Sub(shell.Pos).Inside(fixed.Vec{X: pincerRange, Y: sameFloor}) {
			return body
		}
	}
	return nil
}

// mustCross reports whether it should get to a shell's other side, since an
// ally has this one. Of two pandas, the later seat goes.
func (b *Bot) mustCross(shell *sim.Body) bool {
	ally := b.allyAt(shell)
	if ally == nil || ally.Kind == sim.Panda && ally.Owner > b.seat {
		return false
	}
	return (ally.Pos.X - shell.Pos.X).Sign() == (b.self.Pos.X - shell.Pos.X).Sign()
}

// flank goes to a shell, and through or over it if it must.
func (b *Bot) flank(shell *sim.Body) sim.Buttons {
	apart := shell.Pos.Sub(b.self.Pos)
	if onTop := apart.Y >= sameFloor && apart.Inside(fixed.Vec{X: punchingDistance, Y: sameFloor * 3 / 2}); onTop && !b.mustCross(shell) {
		return toward(-apart.X|1, 0)
	}
	if !b.mustCross(shell) || !apart.Inside(fixed.Vec{X: fistReach + punchingDistance/2, Y: sameFloor}) {
		return b.goTo(shell.Pos, punchingDistance)
	}
	if b.canDash() {
		return b.tap(sim.Dash, toward(apart.X, 0))
	}
	return b.tap(sim.Jump, toward(apart.X, 0))
}

// sparesShell reports whether a punch at a shell would be wasted: it isn't the
// bot's target, or the bot is on the wrong side.
func (b *Bot) sparesShell(shell *sim.Body) bool { return shell.Ref != b.target || b.mustCross(shell) }

// facesShell reports whether the bot is at blows with a shell, and has no help.
func (b *Bot) facesShell() bool {
	shell := b.seen.Find(b.target)
	return shell != nil && shell.ArmourTicks > 0 && shell.Knock.Ticks > 0 && b.allyAt(shell) == nil
}

// startPincer goes back to its punches at a shell, and dashes through it while
// an echo throws them again.
func (b *Bot) startPincer(ticks int32) bool {
	b.startTrip(ticks, b.changeTicks)
	b.trip.exit = sim.Dash
	return true
}
