package sim

import "backpaw/rewind"

const helpReach = 56 * px

// tendTheDowned helps pandas up, heals them between waves, and judges defeat.
func (w *World) tendTheDowned() {
	pandas := w.pandas()
	for seat := range pandas {
		panda := &pandas[seat]
		switch {
		case !panda.present():
		case panda.Standing():
			w.heal(panda)
		case w.rules.Mode == Practice && panda.ActionTick >= w.rules.GetUpTicks:
			w.revive(panda, 100)
		}
		if len(pandas) > 1 {
			w.help(panda, &pandas[Seat(seat).Next(w.rules.Players)])
		}
	}
	if w.rules.Mode == Coop && w.countToDefeat(len(pandas)) {
		w.end()
	}
}

func (w *World) heal(panda *Body) {
	if ticks := w.now.Wave.BreatherTicks; ticks > 0 && ticks%w.rules.HealTicks == 0 {
		panda.Health = min(panda.Health+max(panda.MaxHealth/100, 1), panda.MaxHealth)
	}
}

// help raises a downed panda whose partner stands still beside it.
func (w *World) help(panda, partner *Body) {
	progress := &w.now.Players[panda.Owner].HelpTicks
	atEase := partner.present() && (partner.Action == Idle || partner.Action == Helping)
	if panda.Standing() || !panda.present() || !atEase || !partner.Pos.Sub(panda.Pos).Within(helpReach) {
		if atEase {
			partner.keep(Idle)
		}
		if !countDown(progress) || panda.Standing() {
			*progress = 0
		}
		return
	}
	partner.keep(Helping)
	partner.face(panda.Pos.X - partner.Pos.X)
	if *progress++; *progress >= w.rules.HelpTicks {
		w.revive(panda, w.rules.HelpedPercent)
	}
}

func (w *World) revive(panda *Body, healthPercent int32) {
	panda.Health = int16(max(int32(panda.MaxHealth)*healthPercent/100, 1))
	panda.ShieldTicks = uint8(w.rules.InvulnerableTicks)
	panda.start(Idle)
	w.now.Players[panda.Owner].HelpTicks = 0
	w.report(Revived, panda, 0)
}

// countToDefeat runs the count while enough pandas are down, and reports
// whether it has run out. It waits for one that is rewinding its fall, and
// starts again when one gets up, so that a rival who fell later has its full time.
func (w *World) countToDefeat(enough int) bool {
	down, rewinding, rose := 0, false, false
	pandas := w.pandas()
	for i := range pandas {
		if !pandas[i].Standing() {
			down++
			rewinding = rewinding || pandas[i].Time.Mode == rewind.Rewinding
		} else if !w.before.Bodies[i].Standing() {
			rose = true
		}
	}
	if down < enough || rose {
		w.now.DefeatTicks = 0
	} else if !rewinding {
		w.now.DefeatTicks++
	}
	return w.now.DefeatTicks >= w.rules.DefeatTicks
}

func (w *World) end() {
	w.now.Ended = true
	w.announce(MatchEnded, w.now.Winner, 0)
}
