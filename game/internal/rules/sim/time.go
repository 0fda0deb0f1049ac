package sim

import "backpaw/rewind"

// interrupting is the buttons with which a player takes over from a replay.
const interrupting = Left | Right | Up | Down | Jump | Punch | Bolt

func (w *World) steerTime() {
	seats, count := w.inTurn()
	for _, seat := range seats[:count] {
		player := &w.now.Players[seat]
		if player.Rewinding && (player.Held&Rewind == 0 || player.Meter < meterUnit || !w.isRewindingAny(seat)) {
			w.endRewind(seat)
		}
		if w.pressed(seat)&Rewind != 0 {
			w.startRewind(seat)
		}
		if player.Rewinding {
			player.Meter -= meterUnit
			countDown(&player.OwedTicks)
		} else {
			w.recharge(seat, w.rules.RefillPercent*meterUnit/100)
		}
	}
}

func (w *World) recharge(seat Seat, amount int32) {
	player := &w.now.Players[seat]
	player.Meter = min(player.Meter+amount, w.rules.MeterTicks*meterUnit)
}

// rewindPrice is the least that a rewind costs. Without it a tap would undo any
// wound for next to nothing.
func (w *World) rewindPrice() int32 { return min(w.rules.MinRewindTicks, w.rules.MeterTicks) }

func (w *World) startRewind(seat Seat) {
	player, panda := &w.now.Players[seat], &w.now.Bodies[seat]
	if player.MeterTicks() < w.rewindPrice() {
		w.report(RewindDenied, panda, 0)
		return
	}
	taken := int32(0)
	for i := range w.now.Bodies {
		// A body follows the first rewind that took it.
		if b := &w.now.Bodies[i]; b.Time.Mode != rewind.Rewinding && w.inScope(b, panda) {
			b.Time.Rewind()
			b.Rewinder = seat
			taken++
		}
	}
	if taken == 0 {
		w.report(RewindDenied, panda, 0)
		return
	}
	player.Rewinding, player.OwedTicks = true, w.rewindPrice()
	player.Rewinds++
	w.report(RewindStarted, panda, taken)
}

func (w *World) inScope(b, panda *Body) bool {
	switch {
	case b.Kind == Vacant || b.Kind == Golden:
		return false
	case w.rules.Scope == ScopeBubble:
		return b.Pos.Sub(panda.Pos).Within(w.rules.BubbleRadius)
	}
	return b.Owner == panda.Owner
}

// follows reports whether a body is going back for as long as a player holds Rewind.
func (b *Body) follows(seat Seat) bool {
	return b.Time.Mode == rewind.Rewinding && b.Rewinder == seat && b.ForcedTicks == 0
}

func (w *World) isRewindingAny(seat Seat) bool {
	for i := range w.now.Bodies {
		if w.now.Bodies[i].follows(seat) {
			return true
		}
	}
	return false
}

func (w *World) endRewind(seat Seat) {
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.follows(seat) {
			b.Time.Release()
		}
	}
	player := &w.now.Players[seat]
	player.Meter = max(player.Meter-player.OwedTicks*meterUnit, 0)
	player.Rewinding, player.OwedTicks = false, 0
	w.report(RewindEnded, &w.now.Bodies[seat], 0)
}

// forceRewind sends a panda back, alone, for as long as a time bolt lasts.
func (w *World) forceRewind(panda *Body, by Seat) {
	panda.Time.Rewind()
	panda.Rewinder, panda.ForcedTicks = by, uint8(w.rules.BoltRewindTicks)+1
}

// travel advances every timeline, and gives each body that is out of the
// present its Life from the snapshot that its link names.
func (w *World) travel() {
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if b.Kind == Vacant {
			continue
		}
		if b.Kind == Panda {
			w.steerReplaying(b)
		}
		timelineAt := func(tick rewind.Tick) rewind.Timeline { return w.ring.At(tick).Bodies[i].Time }
		if source, travelled := b.Time.Advance(w.now.Tick, w.limits, timelineAt); travelled {
			b.Life = w.ring.At(source).Bodies[i].Life
		}
	}
}

// steerReplaying decides whether a panda's rewind or replay goes on.
func (w *World) steerReplaying(panda *Body) {
	_, hasPast := panda.Time.Behind(w.now.Tick, w.limits)
	if boltEnds := countDown(&panda.ForcedTicks) && panda.ForcedTicks == 0; boltEnds || !hasPast {
		panda.ForcedTicks = 0
		panda.Time.Release()
	}
	future, hasFuture := panda.Time.Ahead(w.now.Tick, w.limits)
	if panda.Time.Mode != rewind.Replaying || !hasFuture {
		return
	}
	// Wounds come only from the present.
	woundAhead := w.ring.At(future).Bodies[panda.Ref.Slot].Health < panda.Health
	if woundAhead || w.now.Players[panda.Owner].Held&interrupting != 0 {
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
