package sim

const (
	fuseTicks        = 40             // from a mimic's first wound until it rewinds
	mimicRewindTicks = fuseTicks + 12 // so that it ends up just before that wound
)

// lightFuse answers a wound from the present. While a mimic has a charge, only time can finish it.
func (b *Body) lightFuse() {
	if b.FuseTicks == 0 {
		b.FuseTicks = fuseTicks
	}
	b.Health = max(b.Health, 1)
}

// steerMimic starts and ends a mimic's own rewinds. It never replays: it has learnt better.
func (w *World) steerMimic(mimic *Body) {
	_, hasPast := mimic.Time.Behind(w.now.Tick, w.limits)
	switch {
	case countDown(&mimic.ForcedTicks):
		if mimic.ForcedTicks == 0 || !hasPast {
			mimic.ForcedTicks = 0
			mimic.Time.Break()
		}
	case mimic.Health == 0:
		mimic.Charges, mimic.FuseTicks = 0, 0
	case mimic.present() && countDown(&mimic.FuseTicks) && mimic.FuseTicks == 0:
		mimic.Charges--
		mimic.Health, mimic.Owner, mimic.Rewinder, mimic.ForcedTicks = mimic.MaxHealth, Nobody, Nobody, mimicRewindTicks
		mimic.Time.Rewind()
		w.report(Mimicked, mimic, int32(mimic.Charges))
	}
}
