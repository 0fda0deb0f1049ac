package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// Mossback, the Grove's boss, is a huge, sleepy old slime, 152 by 116 pixels, grown
// over with moss and toadstools. A shield of bark covers the side that it faces, and
// it faces whoever it watches (Figure.Gaze), at once. An echo draws its eye first.
// Its weak spot is its soft back, which bark closes over unless Figure.Open.
//
// Phase 1 stomps and rolls. Phase 2 shakes hoppers out of its moss, and its stomps send
// shockwaves. In phase 3 its back opens only while it braces against blows on the shield.
//
//	Spawning   a mossy mound heaves out of the ground, and opens its eyes
//	Running    it shuffles after whoever it watches
//	Staring    it gawps at an echo, or at a panda that rewinds
//	Hurt       it winces at a blow on its back
//	Guarding   it has rounded on a panda that hit it, and hides in its bark
//	WindingUp  it squashes down; then Attacking is the leap, and Landing the stomp
//	Rearing    it curls into a ball of bark; then it rolls, Charging, and uncurls, Winded
//	Shaking    like a wet dog
//	Dying      the shield splits, and it sags into a bank of flowers

const (
	mossbackRestTicks = 120
	stareTicks        = 200 // the longest that echoes can put off an attack
	roundTicks        = 40  // from a blow on its back until it rounds on the panda that dealt it
	hideTicks         = 70
	braceTicks        = 80 // for which a blow on the shield opens its back
	winceTicks        = 12

	fooledFactor     = 2  // of a blow's damage, while it watches an echo
	fooledBonusTicks = 10 // of meter, for each such blow
)

func (w *World) actMossback(boss *Body) {
	watched := w.now.Find(w.now.Boss.Watched)
	distracted := watched.Kind == Echo || watched.Time.Mode != rewind.Normal
	boss.RestTicks--
	switch {
	case boss.RestTicks <= -stareTicks || boss.RestTicks <= 0 && !distracted:
		w.startMossbackAttack(boss)
	case boss.Action == Hurt && boss.ActionTick < winceTicks || boss.Action == Guarding && boss.ActionTick < hideTicks:
		w.settle(boss)
	case distracted:
		w.settle(boss)
		boss.keep(Staring)
	default:
		w.stalk(boss, watched.Pos.X, 130*px, px*3/2)
	}
}

func (w *World) startMossbackAttack(boss *Body) {
	switch w.now.Boss.Form(boss) {
	case 1:
		w.startAttack(boss, mossbackRestTicks, WindingUp, WindingUp, Rearing)
	case 2:
		w.startAttack(boss, mossbackRestTicks, Shaking, WindingUp, Rearing, WindingUp)
	default:
		w.startAttack(boss, mossbackRestTicks, Rearing, WindingUp, WindingUp, Shaking)
	}
}

// watch turns the shield to the echo that it watches or any other, and else to its panda.
func (w *World) watch(boss *Body) {
	countDown(&boss.Knock.Ticks)
	watched := w.now.Find(w.now.Boss.Watched)
	if watched == nil || watched.Kind == Panda && (len(w.echoes) > 0 || !watched.Standing()) {
		if watched = w.victim(); len(w.echoes) > 0 {
			watched = w.echoes[0]
		}
	}
	if countDown(&boss.FuseTicks) && boss.FuseTicks == 0 && watched.Kind == Panda {
		if watched = &w.now.Bodies[boss.Credit]; boss.AtEase() {
			boss.start(Guarding)
		}
	}
	if w.now.Boss.Watched = watched.Ref; boss.Action != Rearing && boss.Action != Charging {
		boss.face(watched.Pos.X - boss.Pos.X)
	}
}

func (b *Body) showsItsBack(form uint8) bool {
	curled := b.Action == Guarding || b.Action == Rearing || b.Action == Charging || b.Action == Attacking
	return !curled && (form < BossPhases || b.Knock.Ticks > 0)
}

// inFront reports whether a blow meets Mossback's shield.
func (w *World) inFront(boss *Body, b blow) bool {
	watched := w.now.Find(w.now.Boss.Watched)
	return watched == nil || watched.fist() == b.fist || (b.from.X-boss.Pos.X)*boss.Facing() >= 0
}

func (w *World) hitMossback(boss *Body, b blow) {
	inFront := w.inFront(boss, b)
	if inFront {
		boss.Knock = Knock{Fist: b.fist, Side: int8(boss.Facing()), Ticks: braceTicks}
	}
	if inFront || !w.now.Open(boss) || w.now.Boss.Form(boss) == BossPhases && boss.Knock.Fist == b.fist {
		w.clank(boss, b)
		return
	}
	if w.now.Find(w.now.Boss.Watched).Kind == Echo {
		b.damage *= fooledFactor
		w.recharge(b.by, fooledBonusTicks*meterUnit)
	} else if boss.FuseTicks == 0 {
		boss.FuseTicks = roundTicks
	}
	if boss.AtEase() {
		boss.Vel = fixed.Vec{}
		boss.start(Hurt)
	}
	w.hurtBoss(boss, boss, b)
}
