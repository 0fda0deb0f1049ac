package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

const (
	leastClingTicks = TickRate // before a leech bites, so that there is time to notice it
	gripReach       = 64 * px  // beyond which it has lost its host
	leftBehindTicks = 90       // for which it sits puzzled after a rewind
)

// latch puts a leech that hops or leaps into a panda on its head, and reports
// whether it did. A head has room for one.
func (w *World) latch(leech, panda *Body) bool {
	aloft := leech.Action == Rising || leech.Action == Falling || leech.Action == Attacking
	if !aloft || !w.vulnerable(panda) || w.now.LeechOn(panda.Owner) != nil {
		return false
	}
	w.interrupt(leech)
	leech.Host, leech.Owner = panda.Owner, Nobody
	leech.start(Clinging)
	w.emit(Event{Kind: Clung, Body: leech.Ref, Seat: leech.Host, Pos: leech.Pos})
	return true
}

// LeechOn returns the leech that clings to a seat's panda, or nil.
func (s *State) LeechOn(seat Seat) *Body {
	for i := range s.Bodies {
		if b := &s.Bodies[i]; b.Action == Clinging && b.Host == seat && b.present() {
			return b
		}
	}
	return nil
}

// cling drains the host's meter. When that is empty the leech bites, and drops off.
func (w *World) cling(leech *Body) {
	host, player := &w.now.Bodies[leech.Host], &w.now.Players[leech.Host]
	leech.Vel = fixed.Vec{}
	if host.Time.Mode == rewind.Rewinding || !host.Standing() || !host.Pos.Sub(leech.Pos).Within(gripReach) {
		leech.RestTicks = leftBehindTicks
		leech.start(Idle)
		w.emit(Event{Kind: ShakenOff, Body: leech.Ref, Seat: leech.Host, Pos: leech.Pos})
		return
	}
	// It climbs up from the middle, so that a low ceiling stops it.
	leech.Pos, leech.FacesLeft = host.Pos, host.FacesLeft
	w.terrain.Slide(&leech.Pos, &w.traits[Leech].Shape, fixed.Vec{Y: -w.traits[Panda].Half.Y})
	w.now.Wave.QuietTicks = 0
	player.Meter = max(player.Meter-w.rules.LeechDrainPercent*meterUnit/100, 0)
	if player.Meter == 0 && leech.ActionTick >= leastClingTicks && w.maul(host, leech) {
		w.hop(leech, -3*px*host.Facing(), hopHeight)
	}
}
