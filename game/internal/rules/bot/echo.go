package bot

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	longestEcho = 2 * sim.TickRate
	leadTicks   = 6  // by which an echo starts before its first punch
	crossTicks  = 45 // to get to a shell's other side and punch, while an echo is still at it
	mostMarks   = 48
)

// What an echo is worth, and what it costs, in no unit but each other.
const (
	damageWorth = 20  // for each point
	killWorth   = 160 // more, and as much for a blow that a mimic can't take back
	pincerWorth = 600
	tickCost    = 7   // of rewinding, in which the bot does nothing else
	meterCost   = 100 // of any rewind
)

// mark is a foe that an echo might hit.
type mark struct {
	body   *sim.Body
	half   fixed.Vec
	health int32 // once the echo's blows so far have landed
}

// planEcho starts a rewind that leaves an echo, if one would pay or a leech
// must be shaken off, and reports whether it did.
func (b *Bot) planEcho(ring *rewind.Ring[sim.State], meter int32) bool {
	ticks, gain := b.bestEcho(ring, min(longestEcho, meter))
	if b.seen.LeechOn(b.seat) != nil {
		return b.startTrip(max(ticks, leadTicks), 0)
	}
	if b.facesShell() && ticks >= crossTicks {
		return b.startPincer(ticks)
	}
	if sweepTicks, sweepGain := b.bestSweep(ring, min(longestSweep, meter)); sweepGain > gain {
		ticks, gain = sweepTicks, sweepGain
	}
	// It keeps enough of the meter to take back a wound.
	spare := meter >= max(ticks, b.rules.MinRewindTicks)+b.rules.MinRewindTicks
	return ticks > 0 && spare && (gain >= meterCost || b.seen.Lesson == sim.LessonEncore) && b.startTrip(ticks, 0)
}

// bestEcho goes back through its own punches, and asks what each would hit if an
// echo threw it again. It returns the rewind that gains most, or 0 if none gains.
func (b *Bot) bestEcho(ring *rewind.Ring[sim.State], mostTicks int32) (bestTicks, bestGain int32) {
	var room [mostMarks]mark
	marks := b.marks(room[:0], boltDistance)
	counted, worth, firstTicks := sim.Idle, int32(0), int32(b.hands.delayTicks)+leadTicks
	if b.seen.Lesson == sim.LessonEncore {
		worth = killWorth
	}
	for age, then := range b.history(ring, &ring.At(b.tick).Bodies[b.seat], mostTicks-firstTicks) {
		ticks := firstTicks + age
		if centre, half, damage, lands := b.rules.ReplayedBlow(&then.Life); lands && then.Action != counted {
			worth += strike(marks, centre, half, damage, ticks)
			counted = then.Action
		}
		if then.Action.IsPunch() && then.ActionTick == 0 {
			if gain := worth - ticks*tickCost; gain > bestGain {
				bestTicks, bestGain = ticks, gain
			}
			counted = sim.Idle
		}
	}
	return bestTicks, bestGain
}

// marks lists the foes within a distance.
func (b *Bot) marks(marks []mark, distance fixed.Num) []mark {
	for i := range b.seen.Bodies {
		body := &b.seen.Bodies[i]
		if !b.isFoe(body) || !body.Pos.Sub(b.self.Pos).Within(distance) || len(marks) == cap(marks) {
			continue
		}
		health := int32(body.Health)
		if body.Kind == sim.Panda {
			health = (health + b.rules.WoundDamage - 1) / b.rules.WoundDamage
		}
		marks = append(marks, mark{body, body.Kind.Half(), health})
	}
	return marks
}

// strike takes a blow of some age off the marks that it covers, and returns what that is worth.
func strike(marks []mark, centre, half fixed.Vec, damage, ageTicks int32) (worth int32) {
	for i := range marks {
		switch m := &marks[i]; {
		case m.health <= 0 || !m.body.Pos.Sub(centre).Inside(half.Add(m.half)):
		case m.body.ArmourTicks > 0:
			if ageTicks >= crossTicks {
				worth, m.health = worth+pincerWorth, 0
			}
		default:
			worth += min(damage, m.health) * damageWorth
			if m.health -= damage; m.health <= 0 || m.body.Charges > 0 {
				worth += killWorth
			}
		}
	}
	return worth
}
