package sim

// hordeHopperPercent of a horde are hoppers, before the mix has its say.
const hordeHopperPercent = 70

// share is a kind's part in the waves.
type share struct {
	kind               Kind
	fromLevel, percent int32
}

// mix brings in one new kind with each of the first waves. Hoppers make up the rest.
func (w *World) mix() [8]share {
	return [...]share{
		{Spiky, 2, w.rules.SpikyPercent},
		{Spitter, 3, w.rules.SpitterPercent},
		{Big, 4, w.rules.BigPercent},
		{Golden, 5, w.rules.GoldenPercent},
		{Shell, 6, w.rules.ShellPercent},
		{Flyer, 7, w.rules.FlyerPercent},
		{Leech, 8, w.rules.LeechPercent},
		{Mimic, 9, w.rules.MimicPercent},
	}
}

func (w *World) pickKind() Kind {
	if w.isHorde() && w.now.Random.Chance(hordeHopperPercent) {
		return Hopper
	}
	roll := w.now.Random.Below(100)
	for _, entry := range w.mix() {
		// Hoppers stand in for a kind that is yet to come.
		if 0 <= roll && roll < entry.percent && w.now.Wave.Level >= entry.fromLevel && w.met(entry.kind) {
			return entry.kind
		}
		roll -= entry.percent
	}
	return Hopper
}

func (w *World) met(kind Kind) bool { return w.rules.IntroTicks == 0 || w.now.Met>>kind&1 != 0 }

// introduce opens a wave with one slime of the next kind that is due, if one is.
func (w *World) introduce() {
	wave := &w.now.Wave
	for _, entry := range w.mix() {
		if w.met(entry.kind) || entry.percent == 0 || wave.Level < entry.fromLevel {
			continue
		}
		if slime := w.hatch(entry.kind, standingAt(w.nearestSpawner(), entry.kind)); slime != nil {
			w.now.Met |= 1 << entry.kind
			wave.Newcomer = entry.kind
			wave.Waiting--
			w.report(Introduced, slime, int32(entry.kind))
			return
		}
	}
}
