package sim

import "backpaw/rewind"

// travel advances every timeline, and gives each body that is out of the
// present its Life from the snapshot that its link names.
func (w *World) travel() {
	w.echoes, w.fading = w.echoes[:0], w.fading[:0]
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if b.Kind == Vacant {
			continue
		}
		if b.Kind == Echo && countDown(&b.ForcedTicks) && b.ForcedTicks == 0 {
			b.Time.Release()
		}
		if b.Kind == Mimic {
			w.steerMimic(b)
		}
		if b.Part != 0 && !b.Kind.IsBoss() {
			w.steerLoop(b)
		}
		timelineAt := func(tick rewind.Tick) rewind.Timeline { return w.ring.At(tick).Recall(b).Time }
		if source, travelled := b.Time.Advance(w.now.Tick, w.limits, timelineAt); travelled {
			w.relive(b, &w.ring.At(source).Recall(b).Life)
		}
		if b.Kind == Echo {
			w.followEcho(b)
		}
	}
}

// relive gives a body a Life from its history, but for the wounds that last.
func (w *World) relive(b *Body, then *Life) {
	health := b.Health
	b.Life, b.Knock = *then, Knock{}
	switch {
	case b.Kind == Panda && b.Standing() && !w.heals(b.Rewinder, b):
		b.Health = max(health, 1)
	case b.Kind.IsSlime() && w.rules.LastingWounds == On || b.Kind.IsBoss():
		b.Health = health
	}
}

// heals reports whether a player's rewind takes a panda's health back too.
func (w *World) heals(by Seat, panda *Body) bool {
	forced := w.rules.LastingWounds == On && w.rules.Rivals(by, panda.Owner)
	return !forced && !w.rules.SuddenDeath(w.now)
}

// steerReplaying decides whether a panda's rewind or replay goes on.
func (w *World) steerReplaying(panda *Body) {
	past, hasPast := panda.Time.Behind(w.now.Tick, w.limits)
	if hasPast && panda.Time.Mode == rewind.Rewinding && !w.heals(panda.Rewinder, panda) {
		hasPast = w.ring.At(past).Recall(panda).Standing() // since it keeps its health, it can't lie down again
	}
	if boltEnds := countDown(&panda.ForcedTicks) && panda.ForcedTicks == 0; boltEnds || !hasPast {
		panda.ForcedTicks = 0
		panda.Time.Release()
	}
	future, hasFuture := panda.Time.Ahead(w.now.Tick, w.limits)
	if panda.Time.Mode != rewind.Replaying || !hasFuture {
		return
	}
	takesOver := w.now.Players[panda.Owner].Held&interrupting != 0
	if takesOver && w.leaveEcho(panda) {
		return
	}
	// Wounds come only from the present.
	if woundAhead := w.ring.At(future).Recall(panda).Health < panda.Health; woundAhead || takesOver {
		w.interrupt(panda)
	}
}

// interrupt returns a Replaying body to the present, because something new happened to it.
func (w *World) interrupt(b *Body) {
	if b.Time.Mode == rewind.Replaying {
		b.Time.Break()
		w.report(TimelineBroken, b, 0)
	}
}

// outOfTime reports whether history moved a body in this tick or the last. A
// collision has broken its timeline by the time that the harm is counted.
func (w *World) outOfTime(b *Body) bool {
	was := w.before.Find(b.Ref)
	return b.Time.Mode != rewind.Normal || was != nil && was.Time.Mode != rewind.Normal
}
