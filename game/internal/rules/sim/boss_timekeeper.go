package sim

import (
	"math"

	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// The Timekeeper, the Temple's boss, stole the valley's hours. It is a regal clockwork
// mimic, 128 by 168 pixels: a crown, a clock face for a belly, and a pendulum. Pandas pass
// through it. A fist's wounds are fleeting (BossGauge.Fleeting): after its next attack it
// rewinds itself (Mimicked), and they are gone. What it can't undo is a rewinding panda that
// rams it (Rammed) after a run-up (the panda's Figure.Ram). That makes fleeting wounds last too.
// Each wound in its fight also steals some of the meter (Robbed).
//
// Phase 1 stomps and charges. In phase 2 it rewinds every such attack, and a Phantom, its own
// see-through echo with its size and actions, does that again. It also rains cogs, which are
// Rubble. In phase 3 they never stop, and it mimics the other three bosses in turn (Disguised): its body
// takes their Kind, with Figure.Guise set, and is brass and crowned. Then it makes a last stand as itself.
//
//	Spawning   cogs fly together, and the clock strikes
//	Running    it glides after its prey
//	Hurt       a ram has sprung its works
//	WindingUp  it winds itself down like a spring; then Attacking is the leap, and Landing the stomp
//	Rearing    it lowers a clock hand like a lance; then Charging, and Winded
//	Shaking    its alarm rings, for cogs
//	Dying      its hands spin backward, and the stolen hours pour out

// The run-up, in pixels, that a ram needs, and that from which it does its most.
const (
	ShortestRam  = 176 //nolint:revive // the verb, not memory
	longestRunUp = 480
)

const (
	ramDamage      = 7 // after the shortest run-up; twice that after the longest
	mostFleeting   = 8
	stolenTicks    = 150 // of meter, with each wound
	chimeTicks     = 200
	sprungTicks    = 36
	keeperSpeed    = px * 5 / 2
	keeperDistance = 60 * px
)

// keeperAct is a part of the fight with the Timekeeper.
type keeperAct struct {
	guise      Kind
	endPercent int32 // of its health
	restTicks  int32
}

func timekeeperActs() [6]keeperAct {
	return [...]keeperAct{{Timekeeper, 86, 110}, {Timekeeper, 69, 90}, {Mossback, 49, 0}, {Foreman, 32, 0}, {Angler, 15, 0}, {Timekeeper, 0, 90}}
}

func (w *World) actTimekeeper(boss *Body) {
	prey, restTicks := w.prey(boss), timekeeperActs()[w.now.Boss.Act].restTicks
	resting := countDown(&boss.RestTicks)
	switch {
	case boss.Action == Hurt && boss.ActionTick < sprungTicks || prey == nil:
		w.settle(boss)
	case resting:
		boss.face(prey.Pos.X - boss.Pos.X)
		w.stalk(boss, prey.Pos.X, keeperDistance, keeperSpeed)
	case w.now.Boss.Act == 0:
		w.startAttack(boss, restTicks, Rearing, WindingUp)
	default:
		w.startAttack(boss, restTicks, Rearing, WindingUp, Shaking, WindingUp, Rearing, Shaking)
	}
}

// chime rains cogs like clockwork, all through the Timekeeper's last phase.
func (w *World) chime(boss *Body) {
	if state := &w.now.Boss; state.Kind == Timekeeper && state.Phase() == BossPhases && boss.Action != Roaring && w.now.Tick%chimeTicks == 0 {
		w.report(Shook, boss, 0)
		w.loosenRubble(boss)
	}
}

// steal takes some of the meter of a panda that the Timekeeper has wounded, in whatever shape.
func (w *World) steal(panda *Body) {
	if player := &w.now.Players[panda.Owner]; w.now.Boss.Kind == Timekeeper {
		player.Meter = max(player.Meter-stolenTicks*meterUnit, 0)
		w.report(Robbed, panda, stolenTicks)
	}
}

// disguise gives the Timekeeper's body another kind, with its feet where they were.
func (w *World) disguise(boss *Body, guise Kind) {
	if guise != boss.Kind {
		boss.Pos.Y += w.traits[boss.Kind].Half.Y - w.traits[guise].Half.Y
		boss.Kind = guise
		w.report(Disguised, boss, int32(guise))
	}
}

func (w *World) hitTimekeeper(boss *Body, b blow) {
	state := &w.now.Boss
	most := min(mostFleeting*int16(w.rules.Players), boss.Health-1)
	if state.Fleeting >= most {
		w.clank(boss, b)
		return
	}
	state.Fleeting = int16(min(int32(state.Fleeting)+b.damage, int32(most)))
	w.reportBossHit(boss, b)
}

// takeBack rewinds the Timekeeper to the start of the attack that it has just made. It
// keeps one that changed its ledge, or it could be out of reach for good.
func (w *World) takeBack(boss *Body) {
	state := &w.now.Boss
	if boss.Kind != Timekeeper || state.Strayed || state.Act == 0 && state.Fleeting == 0 || w.actIsOver(boss) {
		return
	}
	boss.ForcedTicks = uint8(min(state.AttackTicks+1, math.MaxUint8))
}

// steerTimekeeper starts and ends its rewinds. From its second act, the replay steps out of it as a phantom.
func (w *World) steerTimekeeper() {
	boss := w.now.BossBody()
	if boss == nil || boss.ForcedTicks == 0 {
		return
	}
	if boss.Action == Dying {
		boss.ForcedTicks = 0
		return
	}
	if boss.present() {
		w.report(Mimicked, boss, int32(w.now.Boss.Fleeting))
		w.now.Boss.Fleeting = 0
		boss.Time.Rewind()
	}
	boss.ForcedTicks--
	if _, hasPast := boss.Time.Behind(w.now.Tick, w.limits); hasPast && boss.ForcedTicks > 0 {
		return
	}
	if w.now.Boss.Act > 0 && w.freeSlot() < w.commonSlots {
		phantom := w.place(Phantom, boss.Pos)
		phantom.Life, phantom.Time, phantom.Toughness = boss.Life, boss.Time, boss.Toughness
		phantom.Time.Release()
		w.report(Spawned, phantom, int32(Phantom))
	}
	boss.ForcedTicks, boss.Vel = 0, fixed.Vec{}
	boss.Time.Break()
	boss.start(Idle)
}

// timekeeper returns the body that a phantom was, before it stepped out.
func (s *State) timekeeper() *Body {
	for i := range s.Bodies {
		if s.Bodies[i].Kind == Timekeeper {
			return &s.Bodies[i]
		}
	}
	return nil
}

// ram measures a rewinding panda's run-up, and lands it as the panda enters the Timekeeper.
func (w *World) ram(boss, panda *Body) {
	runUp, was := &w.now.Boss.RunUp[panda.Owner], &w.before.Bodies[panda.Ref.Slot]
	move, half := panda.Pos.Sub(was.Pos), w.traits[Timekeeper].Half
	if panda.Time.Mode != rewind.Rewinding || !move.Within(LongestMove) {
		*runUp = 0
		return
	}
	if !w.covers(boss.Pos, half, panda) {
		*runUp = min(*runUp+uint16((move.X.Abs()+px/2).Floor()), longestRunUp)
		return
	}
	pixels := int32(*runUp)
	*runUp = 0
	b := blow{by: panda.Owner, velocity: move, from: panda.Pos, byTime: true}
	if pixels < ShortestRam || !w.now.Open(boss) {
		if pixels > 0 {
			w.clank(boss, b)
		}
		return
	}
	b.damage = ramDamage + ramDamage*(pixels-ShortestRam)/(longestRunUp-ShortestRam) + int32(w.now.Boss.Fleeting)
	if w.now.Boss.Fleeting = 0; boss.AtEase() && boss.ForcedTicks == 0 {
		boss.Vel = fixed.Vec{}
		boss.start(Hurt)
	}
	w.emit(Event{Kind: Rammed, Body: boss.Ref, Seat: b.by, Pos: panda.Pos, Dir: move, Amount: b.damage})
	w.hurtBoss(boss, boss, b)
}
