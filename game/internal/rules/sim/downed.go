package sim

import (
	"math/bits"

	"backpaw/rewind"
)

const helpReach = 56 * px

// tendTheDowned helps pandas up, heals them between waves, and judges defeat.
func (w *World) tendTheDowned() {
	pandas := w.pandas()
	for seat := range pandas {
		panda := &pandas[seat]
		switch ticks := w.now.Wave.BreatherTicks; {
		case !panda.present():
		case !panda.Standing():
			if !w.canLose() && panda.ActionTick >= w.rules.GetUpTicks {
				w.revive(panda, 100)
			}
		case ticks > 0 && ticks%w.rules.HealTicks == 0:
			panda.heal(1)
		}
		w.help(panda)
	}
	if w.canLose() && w.countToDefeat(0) {
		w.end()
	}
}

func (b *Body) heal(percent int32) {
	b.Health = int16(min(int32(b.Health)+max(int32(b.MaxHealth)/100, 1)*percent, int32(b.MaxHealth)))
}

// canHelp reports whether one panda stands still beside another that is down.
func canHelp(helper, downed *Body) bool {
	atEase := helper.present() && (helper.Action == Idle || helper.Action == Helping)
	return atEase && !downed.Standing() && downed.present() && helper.Pos.Sub(downed.Pos).Within(helpReach)
}

// help raises a downed panda while partners stand still beside it.
func (w *World) help(panda *Body) {
	progress, helped := &w.now.Players[panda.Owner].HelpTicks, false
	pandas := w.pandas()
	for i := range pandas {
		switch partner := &pandas[i]; {
		case partner == panda || w.rules.Rivals(partner.Owner, panda.Owner):
		case canHelp(partner, panda):
			partner.keep(Helping)
			partner.face(panda.Pos.X - partner.Pos.X)
			helped = true
		case partner.present() && partner.Action == Helping && !w.isHelping(partner):
			partner.start(Idle)
		}
	}
	if !helped {
		if !countDown(progress) || panda.Standing() {
			*progress = 0
		}
	} else if *progress++; *progress >= w.rules.HelpTicks {
		w.revive(panda, w.rules.HelpedPercent)
	}
}

func (w *World) isHelping(helper *Body) bool {
	pandas := w.pandas()
	for i := range pandas {
		if !w.rules.Rivals(helper.Owner, pandas[i].Owner) && canHelp(helper, &pandas[i]) {
			return true
		}
	}
	return false
}

func (w *World) revive(panda *Body, healthPercent int32) {
	panda.Health = int16(max(int32(panda.MaxHealth)*healthPercent/100, 1))
	panda.ShieldTicks = uint8(w.rules.InvulnerableTicks)
	panda.start(Idle)
	w.now.Players[panda.Owner].HelpTicks = 0
	w.report(Revived, panda, 0)
}

// countToDefeat runs the count while at most so many sides stand, and reports
// whether it has run out. It waits for one that is rewinding its fall, and
// starts again when one gets up, so that a rival who fell later has its full time.
func (w *World) countToDefeat(mostSides int) bool {
	rewinding, rose := false, false
	pandas := w.pandas()
	for i := range pandas {
		if !pandas[i].Standing() {
			rewinding = rewinding || w.rewindsItsFall(&pandas[i])
		} else if !w.before.Bodies[i].Standing() {
			rose = true
		}
	}
	if bits.OnesCount8(w.sidesStanding()) > mostSides || rose {
		w.now.DefeatTicks = 0
	} else if !rewinding {
		w.now.DefeatTicks++
	}
	return w.now.DefeatTicks >= w.rules.DefeatTicks
}

func (w *World) rewindsItsFall(panda *Body) bool {
	hopeless := w.rules.NoStalling == On && panda.ActionTick > w.now.Players[panda.Owner].reachTicks()
	return panda.Time.Mode == rewind.Rewinding && !hopeless
}

// sidesStanding returns a bit for each side that has a panda on its feet.
func (w *World) sidesStanding() (sides uint8) {
	for seat := range Seat(w.rules.Players) {
		if w.now.Bodies[seat].Standing() {
			sides |= 1 << w.rules.Side(seat)
		}
	}
	return sides
}

func (w *World) end() {
	w.now.Ended = true
	w.announce(MatchEnded, w.now.Winner, 0)
}
