package sim

import (
	"math"

	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// punch describes one of a panda's blows, as thrown to the right.
type punch struct {
	firstTick, lastTick int32 // in which it lands
	ticks               int32 // until the panda is at ease again
	offset, half        fixed.Vec
	knock               fixed.Vec // in percent of Rules.LaunchSpeed
	damage              int32
	launches            bool
	freezeTicks         uint8
}

func (a Action) punch() punch {
	switch a {
	case Jab, Cross:
		return punch{
			firstTick: 2, lastTick: 5, ticks: 14, offset: fixed.V(30, 4), half: fixed.V(32, 30),
			knock: fixed.V(20, -20), damage: 1, freezeTicks: 3,
		}
	case Smash:
		return punch{
			firstTick: 4, lastTick: 8, ticks: 22, offset: fixed.V(34, 2), half: fixed.V(36, 32),
			knock: fixed.V(100, -35), damage: 2, launches: true, freezeTicks: 6,
		}
	case Uppercut:
		return punch{
			firstTick: 2, lastTick: 10, ticks: 22, offset: fixed.V(16, -14), half: fixed.V(34, 46),
			knock: fixed.V(15, -85), damage: 2, launches: true, freezeTicks: 5,
		}
	case Diving:
		return punch{
			firstTick: 1, lastTick: math.MaxInt16, ticks: math.MaxInt16, offset: fixed.V(0, 30), half: fixed.V(26, 22),
			knock: fixed.V(60, 60), damage: 2, launches: true, freezeTicks: 5,
		}
	}
	return punch{}
}

// IsPunch reports whether a is one of a panda's blows.
func (a Action) IsPunch() bool { return a.punch().ticks > 0 }

// landPunches lets each fist hit what it covers. A Replaying panda's land too.
func (w *World) landPunches() {
	// Both fists are judged as they were before either landed, so rivals can trade blows.
	var fists [MaxSeats]Body
	copy(fists[:], w.pandas())
	seats, count := w.inTurn()
	for _, seat := range seats[:count] {
		fist := &fists[seat]
		if fist.Time.Mode == rewind.Rewinding {
			continue
		}
		w.landDive(fist)
		if !fist.Action.IsPunch() {
			continue
		}
		w.countSwing(fist)
		if p := fist.Action.punch(); fist.ActionTick >= p.firstTick && fist.ActionTick <= p.lastTick {
			w.sweep(fist, p)
		}
	}
}

func (w *World) countSwing(fist *Body) {
	was := &w.before.Bodies[fist.Owner]
	if was.Action != fist.Action || was.ActionTick > fist.ActionTick || was.Time.Mode == rewind.Rewinding {
		player := &w.now.Players[fist.Owner]
		player.Swing = max(player.Swing+1, 1) // 0 is a body that was never struck
		w.report(Swung, fist, int32(fist.Action))
	}
}

func (w *World) sweep(fist *Body, p punch) {
	seat := fist.Owner
	swing := w.now.Players[seat].Swing
	centre := fist.Pos.Add(fixed.Vec{X: p.offset.X * fist.Facing(), Y: p.offset.Y})
	for i := range w.now.Bodies {
		target := &w.now.Bodies[i]
		covered := target.Pos.Sub(centre).Inside(p.half.Add(w.traits[target.Kind].Half))
		if covered && target.Struck[seat] != swing && w.canPunch(fist, target) {
			target.Struck[seat] = swing
			w.landPunch(fist, p, target)
		}
	}
}

func (w *World) canPunch(fist, target *Body) bool {
	switch {
	case target.Kind == Vacant || target.Kind == TimeBolt:
		return false
	case target.Kind == Panda && (w.rules.Mode != Versus || target.Owner == fist.Owner || !target.vulnerable()):
		return false
	}
	return w.tangible(fist, target)
}

// tangible reports whether the time modes of two bodies let one's blows reach the other.
func (w *World) tangible(a, b *Body) bool {
	meeting := w.matrix[a.Time.Mode][b.Time.Mode]
	return meeting == rewind.Collide || meeting == rewind.Disrupt
}

func (w *World) landPunch(fist *Body, p punch, target *Body) {
	panda := &w.now.Bodies[fist.Owner]
	// A replayed fist is an echo: spikes can't prick it, and its replay goes on.
	live := fist.Time.Mode == rewind.Normal
	if live && target.Action == Bristling {
		if w.maul(panda, target) {
			w.report(Pricked, target, 0)
		}
		return
	}
	direction := fist.Facing()
	if fist.Action == Diving {
		direction = away(fist, target)
	}
	knock := p.knock
	if !p.launches && target.Kind != Panda && (!target.Kind.IsSlime() || int32(target.Health) <= p.damage) {
		// Props, globs and beaten slimes fly from even the lightest punch.
		knock, p.launches = fixed.V(85, -30), true
	}
	knock = fixed.Vec{X: knock.X / 100 * direction, Y: knock.Y / 100}.Scale(w.rules.LaunchSpeed)
	if target.Kind == Glob {
		knock = w.returnToSender(target, direction)
	}
	w.hit(target, blow{by: fist.Owner, damage: p.damage, velocity: knock, launches: p.launches, chain: 1, freezeTicks: p.freezeTicks})
	if !live || panda.Action != fist.Action {
		return
	}
	if panda.Action == Diving {
		panda.throw(fixed.Vec{X: panda.Velocity().X, Y: -diveRebound})
		panda.start(Rising)
	}
	panda.freeze(p.freezeTicks)
}
