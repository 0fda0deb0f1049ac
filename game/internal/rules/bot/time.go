package bot

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	marginTicks  = 24               // by which a bot goes back beyond a wound or a punch
	encoreTicks  = 9 * sim.TickRate // between two rewinds to attack
	encoreRange  = 240 * px         // within which a foe may walk into a replay
	echoAgeTicks = 30               // of a punch that is worth throwing again
	lessonTicks  = 2 * sim.TickRate
)

// trip is a rewind under way: Rewind is held until release, and then no button
// until end, so that the replay runs.
type trip struct {
	release, end rewind.Tick
	settled      rewind.Tick // from when the bot sees the world as it is after the trip
	nextEncore   rewind.Tick
}

func (t *trip) underWay(now rewind.Tick) bool { return now < t.end }

func (t *trip) buttons(now rewind.Tick, panda *sim.Body) sim.Buttons {
	if now < t.release {
		return sim.Rewind
	}
	if now > t.settled && panda.Time.Mode == rewind.Normal {
		t.end = now // something broke the replay
	}
	return 0
}

// planRewind starts a trip if one would help, and reports whether it did.
func (b *Bot) planRewind(ring *rewind.Ring[sim.State], player *sim.Player) bool {
	panda, meter := &b.seen.Bodies[b.seat], player.MeterTicks()
	if b.tick < b.trip.settled || panda.Time.Mode != rewind.Normal || meter < b.rules.MinRewindTicks {
		return false
	}
	// What it sees is this old by the time that its button applies.
	lateTicks := reactionTicks + int32(b.hands.delayTicks)
	if lesson := b.seen.Lesson; lesson != sim.NoLesson {
		due := lesson == sim.LessonReplaying || lesson == sim.LessonRewind && b.ownsSomething()
		return due && b.startTrip(lessonTicks, lessonTicks)
	}
	if panda.Action == sim.Hurt || panda.Action == sim.Downed {
		ticks := panda.ActionTick + lateTicks + marginTicks
		return ticks <= meter && b.startTrip(ticks, 0)
	}
	age, worthIt := b.encore(ring)
	ticks := age + lateTicks + marginTicks
	// It keeps enough of the meter to take back a wound.
	if !worthIt || b.tick < b.trip.nextEncore || meter < max(ticks, b.rules.MinRewindTicks)+b.rules.MinRewindTicks {
		return false
	}
	b.trip.nextEncore = b.tick + encoreTicks
	return b.startTrip(ticks, ticks-lateTicks)
}

func (b *Bot) startTrip(rewindTicks, replayTicks int32) bool {
	b.trip.release = b.tick + rewind.Tick(rewindTicks)
	b.trip.end = b.trip.release + rewind.Tick(replayTicks)
	b.trip.settled = b.trip.release + rewind.Tick(b.hands.delayTicks) + reactionTicks
	return true
}

// encore looks for an attack that would hit something new if it happened
// again, and returns its age: a launched body with a foe near, or a punch
// thrown where a rival now stands.
func (b *Bot) encore(ring *rewind.Ring[sim.State]) (ageTicks int32, ok bool) {
	if b.rules.Mode == sim.Versus {
		then, rival := ring.At(b.seen.Tick-echoAgeTicks), &b.seen.Bodies[b.seat.Next(b.rules.Players)]
		if then != nil && b.isFoe(rival) {
			panda := &then.Bodies[b.seat]
			if panda.Action.IsPunch() && rival.Pos.Sub(panda.Pos).Within(2*fistReach) {
				return echoAgeTicks, true
			}
		}
	}
	foeNear := false
	for i := range b.seen.Bodies {
		body := &b.seen.Bodies[i]
		if body.Owner == b.seat && body.Flying() && body.Time.Mode == rewind.Normal && body.ActionTick < marginTicks {
			ageTicks, ok = max(ageTicks, body.ActionTick), true
		} else if b.isFoe(body) && body.Pos.Sub(b.self.Pos).Within(encoreRange) {
			foeNear = true
		}
	}
	// Its first needs no foe near: it shows a new player what a rewind does.
	return ageTicks, ok && (foeNear || b.trip.nextEncore == 0)
}

func (b *Bot) ownsSomething() bool {
	for i := range b.seen.Bodies {
		if body := &b.seen.Bodies[i]; body.Kind.IsSlime() && body.Owner == b.seat {
			return true
		}
	}
	return false
}
