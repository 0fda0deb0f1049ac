package sim

import "backpaw/rewind"

// interrupting is the buttons with which a player takes over from a replay.
const interrupting = Left | Right | Up | Down | Jump | Punch | Bolt | Dash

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
		switch panda := &w.now.Bodies[seat]; {
		case player.Rewinding:
			player.Meter -= player.meterPerTick()
			countDown(&player.OwedTicks)
		case w.isPassenger(panda):
			if player.Meter = max(player.Meter-meterUnit, 0); player.Meter == 0 {
				panda.Time.Release()
			}
		default:
			w.refill(seat, w.rules.RefillPercent)
		}
	}
	for seat := range w.pandas() {
		w.steerReplaying(&w.now.Bodies[seat])
	}
}

// isPassenger reports whether a panda is in a partner's bubble, and must pay its
// own way. Else two who took turns would go back faster than time goes on, and never lose.
func (w *World) isPassenger(panda *Body) bool {
	return w.rules.PassengersPay == On && panda.Time.Mode == rewind.Rewinding && !w.rules.Rivals(panda.Rewinder, panda.Owner)
}

func (w *World) startRewind(seat Seat) {
	player, panda := &w.now.Players[seat], &w.now.Bodies[seat]
	if player.MeterTicks() < w.leastRewindTicks() {
		w.report(RewindDenied, panda, 0)
		return
	}
	taken, rides := int32(0), w.rides(panda)
	for i := range w.now.Bodies {
		// A body follows the first rewind that took it.
		if b := &w.now.Bodies[i]; b.Time.Mode != rewind.Rewinding && w.inScope(b, panda) && (b != panda || !rides) {
			b.Time.Rewind()
			b.Rewinder = seat
			taken++
		}
	}
	if taken == 0 {
		w.report(RewindDenied, panda, 0)
		return
	}
	player.Rewinding, player.OwedTicks = true, w.leastRewindTicks()
	player.Rewinds++
	w.report(RewindStarted, panda, taken)
}

func (w *World) inScope(b, panda *Body) bool {
	switch {
	case b.Kind == Vacant || b.timeless() || b.Action == Clinging:
		return false
	case b.Kind == Panda && !b.Standing() && !w.heals(panda.Owner, b):
		return false
	case w.rules.Scope == ScopeBubble:
		return b.Pos.Sub(panda.Pos).Within(w.rules.BubbleRadius)
	}
	return b.Owner == panda.Owner
}

// rides reports whether a panda stays in the present, to be carried by the thing
// of its own that it stands on. One that has just been wounded wants that undone instead.
func (w *World) rides(panda *Body) bool {
	mount := w.now.ownMount(panda)
	return w.rules.Riding == On && mount != nil && panda.present() && w.vulnerable(panda) && w.inScope(mount, panda) && w.hasMoved(mount, w.now.Tick)
}

// ownMount returns the prop or flyer of its own that a panda stands on, or nil.
func (s *State) ownMount(panda *Body) *Body {
	if panda.Carrier == 0 || int(panda.Carrier) > len(s.Bodies) {
		return nil
	}
	if mount := &s.Bodies[panda.Carrier-1]; (mount.Kind.IsProp() || mount.Kind == Flyer) && mount.Owner == panda.Owner {
		return mount
	}
	return nil
}

// hasMoved reports whether a rewind could take a body anywhere.
func (w *World) hasMoved(b *Body, now rewind.Tick) bool {
	timeline := b.Time
	for past, ok := timeline.Behind(now, w.limits); ok; past, ok = timeline.Behind(now, w.limits) {
		then := w.ring.At(past).Recall(b)
		if then == nil || !then.Pos.Sub(b.Pos).Within(4*px) { // the frame of an old tick may look beyond the ring
			return true
		}
		timeline.Past, timeline.Depth = then.Time.Past, timeline.Depth-1
	}
	return false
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
	w.charmRelease(seat)
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.follows(seat) {
			b.Time.Release()
		}
	}
	player := &w.now.Players[seat]
	player.Meter = max(player.Meter-player.OwedTicks*player.meterPerTick(), 0)
	player.Rewinding, player.OwedTicks = false, 0
	w.report(RewindEnded, &w.now.Bodies[seat], 0)
}

// forceRewind sends a panda back, alone, for as long as a time bolt lasts.
func (w *World) forceRewind(panda *Body, by Seat) {
	panda.Time.Rewind()
	panda.Rewinder, panda.ForcedTicks = by, uint8(w.rules.BoltRewindTicks)+1
}
