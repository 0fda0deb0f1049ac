package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/rewind"
)

// The Foreman, the Quarry's boss, is a squat toad of a slime, 160 by 140 pixels, in
// plates of stone and a hard hat, with a mouth as wide as a boulder at the height of
// its middle. Fists and flying props ring off it. Its weak spot is its throat: a rock that
// it spat, and that a panda owns and rewinds, flies back down it (Gulped).
//
// Its rocks are ordinary boulders and crates. They wound while Attacking, and crumble
// as Figure.Fade reaches 1, when no rewind could take them all the way back.
//
// Phase 1 spits a boulder for each panda, and stomps. Phase 2 brings rubble down, and spits volleys:
// a rock sent back alone does little, and each that follows it does more. In phase 3 every other
// rock is golden, and its drumming sends shockwaves too.
//
//	Spawning   a heap of stones pulls itself together, and puts on its hat
//	Swelling   its cheeks fill; then Spitting
//	Gaping     it laughs at its work, with its mouth wide open
//	Hurt       it chokes on a rock, with bulging eyes
//	Shaking    it drums on the ground, for rubble
//	WindingUp  it squats; then Attacking is the leap, and Landing the stomp
//	Dying      its plates burst off one by one, and the hat falls last

const (
	foremanRestTicks = 30
	laughTicks       = 80
	chokeTicks       = 60

	rockFlightTicks = 46
	rockApart       = 64 * px  // between those of a volley
	shortestSpit    = 190 * px // so that no rock lands inside it

	claimBonusTicks = 100 // of meter, so that whoever takes a rock can afford to send it back
)

// What Body.Charges says of a prop.
const (
	claimedRock = 1 + iota
	freshRock
)

// Spat reports whether a body is one of the Foreman's rocks.
func (b *Body) Spat() bool { return b.Kind.IsProp() && b.Charges > 0 }

func (w *World) actForeman(boss *Body) {
	w.settle(boss)
	switch {
	case boss.Action == Gaping && boss.ActionTick < laughTicks || boss.Action == Hurt && boss.ActionTick < chokeTicks:
	case boss.Action != Idle:
		w.now.Boss.Gulps = 0
		boss.start(Idle)
	case !countDown(&boss.RestTicks):
		w.startForemanAttack(boss)
	}
}

func (w *World) startForemanAttack(boss *Body) {
	round := []Action{Swelling, Swelling, WindingUp}
	if w.now.Boss.Form(boss) > 1 {
		round = []Action{Swelling, Shaking, Swelling, Shaking, WindingUp, WindingUp}
	}
	if w.now.Boss.next(round) != WindingUp || !w.rockIsOwned() { // it never leaves the end of a rock's path
		w.startAttack(boss, foremanRestTicks, round...)
	}
}

func (w *World) rockIsOwned() bool {
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.Spat() && b.Owner != Nobody {
			return true
		}
	}
	return false
}

func (w *World) volleySize(boss *Body) int32 {
	players := w.rules.Players
	return [BossPhases]int32{players, 2*players + 1, 3*players + 2}[w.now.Boss.Form(boss)-1]
}

// spitRock lobs one of a volley. They go to the pandas in turn, each further than that panda's last.
func (w *World) spitRock(boss *Body, number int32) {
	form, kind := w.now.Boss.Form(boss), Boulder
	if form > 1 && number%2 == 1 {
		kind = Crate
	}
	target := &w.now.Bodies[number%w.rules.Players]
	if !target.Standing() {
		target = w.victim()
	}
	boss.face(target.Pos.X - boss.Pos.X)
	rock := w.birth(kind, boss.Pos.Add(fixed.Vec{X: w.traits[Foreman].Half.X / 2 * boss.Facing()}))
	if rock == nil {
		return
	}
	apart := target.Pos.Sub(rock.Pos)
	apart.X = (max(apart.X.Abs(), shortestSpit) + rockApart*fixed.Num(number/w.rules.Players)) * boss.Facing()
	rock.Vel = fixed.Vec{X: apart.X / rockFlightTicks, Y: apart.Y/rockFlightTicks - w.propGravity()*rockFlightTicks/2}.Clamp(physics.SpeedLimit)
	rock.Spin, rock.Charges, rock.Toughness = rock.Vel.X.Mul(tumbleTurns)/2, freshRock, boss.Toughness
	rock.Timeless = form == BossPhases && number/w.rules.Players%2 == 1
	rock.start(Attacking)
	w.report(Spat, boss, int32(kind))
}

// rockTicks is how long a rock lasts: a little less than the longest rewind.
func (w *World) rockTicks() int32 { return w.limits.Depth * 9 / 10 }

func (w *World) tendRock(boss, rock *Body) {
	if rock.Charges == freshRock && rock.Owner != Nobody {
		rock.Charges = claimedRock
		w.recharge(rock.Owner, claimBonusTicks*meterUnit)
	}
	switch {
	case rock.Time.Mode == rewind.Rewinding:
		if rock.Time.Depth <= 1 {
			w.gulp(boss, rock)
		}
	case rock.Time.Depth >= w.rockTicks() || boss.Action == WindingUp:
		w.crumble(rock)
	case !rock.present() || rock.Credit != Nobody:
	case rock.Action == Attacking:
		w.hurtle(rock)
	default: // it digs in, to be punched where it fell
		rock.Vel.X, rock.Spin = rock.Vel.X*7/8, rock.Spin*7/8
	}
}

// hurtle wounds the pandas in a rock's way, until it first strikes anything.
func (w *World) hurtle(rock *Body) {
	reach := w.traits[Panda].Half.Add(fixed.V(2, 2))
	was := w.before.Find(rock.Ref)
	for seat := range w.pandas() {
		if panda := &w.now.Bodies[seat]; rock.ActionTick > rockFlightTicks/3 && w.covers(panda.Pos, reach, rock) {
			w.maul(panda, rock)
		}
	}
	if was != nil && rock.ActionTick > rockFlightTicks/3 && (rock.Grounded || rock.Vel.Y < was.Vel.Y) {
		rock.Vel.Y = max(rock.Vel.Y, -3*px)
		rock.start(Idle)
	}
}

// gulpDamage is that of a rock that follows so many in a row. Once it spits volleys, one alone does little.
func gulpDamage(form, before uint8) int32 {
	if form == 1 {
		return 13
	}
	return 3 + 6*int32(min(before, 2))
}

// gulp ends a rock that has come all the way back.
func (w *World) gulp(boss, rock *Body) {
	state := &w.now.Boss
	b := blow{by: rock.Rewinder, damage: gulpDamage(state.Form(boss), state.Gulps), velocity: rock.Vel.Neg(), from: rock.Pos, byTime: true}
	w.vacate(rock)
	if !w.now.Open(boss) {
		w.clank(boss, b)
		return
	}
	state.Gulps = min(state.Gulps+1, 9)
	boss.face(b.from.X - boss.Pos.X)
	boss.start(Hurt) // which cuts any attack short
	w.emit(Event{Kind: Gulped, Body: boss.Ref, Seat: b.by, Pos: b.from, Amount: int32(state.Gulps)})
	w.hurtBoss(boss, boss, b)
}

// crumble ends a rock, and wakes what may have rested on it.
func (w *World) crumble(rock *Body) {
	reach := w.traits[Boulder].Half.Add(fixed.V(8, 8))
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.Kind.IsProp() && b.present() && w.covers(rock.Pos, reach, b) {
			b.Wake()
		}
	}
	w.burst(rock)
}
