package sim

const (
	mostPickups   = 2
	bambooPercent = 30 // of a panda's health
	pepperTicks   = 6 * TickRate
)

// offerPickups hands each pickup to a panda that touches it, and now and then
// puts out another at a spawner. They give rivals a reason to leave their corners.
func (w *World) offerPickups() {
	count := 0
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.Kind.IsPickup() && !w.handOut(b) {
			count++
		}
	}
	ticks := w.now.Wave.Ticks
	if w.rules.PickupTicks == 0 || ticks%w.rules.PickupTicks != w.rules.PickupTicks/2 || count >= mostPickups || w.rules.SuddenDeath(w.now) {
		return
	}
	kinds := [...]Kind{Bamboo, Hourglass, Pepper}
	kind := kinds[w.now.Random.Below(int32(len(kinds)))]
	if pickup := w.birth(kind, standingAt(w.anySpawner(), kind)); pickup != nil {
		w.report(Spawned, pickup, int32(kind))
	}
}

// handOut reports whether a panda took a pickup.
func (w *World) handOut(pickup *Body) bool {
	seats, count := w.inTurn()
	for _, seat := range seats[:count] {
		panda := &w.now.Bodies[seat]
		if !panda.present() || !panda.Standing() || !w.covers(panda.Pos, w.traits[Panda].Half, pickup) {
			continue
		}
		switch pickup.Kind {
		case Bamboo:
			panda.heal(bambooPercent)
		case Hourglass:
			w.recharge(seat, w.rules.MeterTicks*meterUnit)
		case Pepper:
			w.now.Players[seat].PepperTicks = pepperTicks
		}
		w.report(PickedUp, panda, int32(pickup.Kind))
		w.vacate(pickup)
		return true
	}
	return false
}
