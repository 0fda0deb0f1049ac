package sim

// meterUnit is the amount of Player.Meter that a tick of rewinding uses.
const meterUnit = 100

// MeterTicks returns how long the player could rewind with no charm.
func (p *Player) MeterTicks() int32 { return p.Meter / meterUnit }

func (r *Rules) fullMeter() int32 { return r.MeterTicks * meterUnit }

// leastRewindTicks is the least that a rewind costs. Without it a tap would undo any
// wound for next to nothing.
func (w *World) leastRewindTicks() int32 { return min(w.rules.MinRewindTicks, w.rules.MeterTicks) }

// meterPerTick returns the meter that a tick of the player's rewind takes.
func (p *Player) meterPerTick() int32 {
	if p.Charms.Has(SlowSand) {
		return meterUnit * slowSandPercent / 100
	}
	return meterUnit
}

// reachTicks returns how far back the player's meter reaches at that price.
func (p *Player) reachTicks() int32 { return p.Meter / p.meterPerTick() }

// refill is the meter that comes by waiting. Afterglow gets none, or it could pay for the next rewind, and never end.
func (w *World) refill(seat Seat, percent int32) {
	if w.now.Players[seat].GlowTicks == 0 {
		w.recharge(seat, percent*meterUnit/100)
	}
}

func (w *World) recharge(seat Seat, amount int32) {
	player := &w.now.Players[seat]
	player.Meter = min(player.Meter+amount*(100-w.rules.thinness(&w.now.Wave))/100, w.rules.fullMeter())
}

// killBonus is the meter that a kill gives back: less where slimes are many.
func (w *World) killBonus(byTime bool) int32 {
	ticks := w.rules.KillBonusTicks
	if byTime {
		ticks += w.rules.TimeKillBonusTicks
	}
	return ticks * meterUnit * 100 / max(w.arena.Swarm, 100)
}

// thinness is the percent that late waves take off all gains of meter. With
// enough charms every wound can be undone, and a match would never end.
func (r *Rules) thinness(wave *Wave) int32 {
	if r.Mode != Coop {
		return 0
	}
	return min(max(wave.Level+1-r.ThinLevel, 0)*r.ThinPercent, 100)
}
