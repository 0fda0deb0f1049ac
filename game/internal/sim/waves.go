package sim

import "backpaw/game/internal/fixed"

const (
	spawnTicks = 5 * TickRate // in which a whole wave comes, given room

	patienceTicks  = 10 * TickRate // without a hit, after which far slimes are fetched
	stragglerCount = 4             // fetched at a time
	stragglerRange = 96 * px       // from a panda, where they come back
)

func (w *World) runWaves() {
	wave := &w.now.Wave
	for seat := range w.pandas() {
		countDown(&w.now.Players[seat].RespiteTicks)
	}
	if countDown(&wave.BreatherTicks) {
		if wave.BreatherTicks == 0 {
			w.startWave()
		}
		return
	}
	w.spawn()
	if wave.QuietTicks++; wave.QuietTicks >= patienceTicks {
		w.fetchStragglers()
	}
	if wave.Waiting == 0 && w.countSlimes() == 0 {
		wave.BreatherTicks = w.rules.BreatherTicks
		w.announce(WaveCleared, Nobody, wave.Number)
	}
}

func (w *World) startWave() {
	wave := &w.now.Wave
	*wave = Wave{Number: wave.Number + 1, Level: w.nextLevel(), SpawnCharge: spawnTicks}
	wave.Waiting = w.waveSize()
	w.announce(WaveStarted, Nobody, wave.Number)
}

func (w *World) spawn() {
	wave := &w.now.Wave
	if wave.Waiting == 0 {
		return
	}
	wave.SpawnCharge += w.waveSize()
	for ; wave.SpawnCharge >= spawnTicks && wave.Waiting > 0; wave.SpawnCharge -= spawnTicks {
		feet := w.arena.Spawners[w.now.Random.Below(int32(len(w.arena.Spawners)))]
		kind := w.pickKind()
		place := standingAt(feet, kind)
		place.X += fixed.FromInt(w.now.Random.Between(-12, 12))
		if w.hatchAny(kind, place) == nil {
			wave.SpawnCharge = 0
			return
		}
		wave.Waiting--
	}
}

// hatchAny settles for a hopper where a bigger slime has no room.
func (w *World) hatchAny(kind Kind, place fixed.Vec) *Body {
	if slime := w.hatch(kind, place); slime != nil {
		return slime
	}
	return w.hatch(Hopper, place)
}

func (w *World) countSlimes() (count int32) {
	for i := range w.now.Bodies {
		if w.now.Bodies[i].Kind.IsSlime() {
			count++
		}
	}
	return count
}

// fetchStragglers ends a stand-off: far slimes sink away, unscored, and come
// up again beside a panda. So no wave waits on a slime that nobody can reach.
func (w *World) fetchStragglers() {
	w.now.Wave.QuietTicks = 0
	fetched := 0
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if !b.Kind.IsSlime() || !b.present() || b.Flying() || fetched == stragglerCount {
			continue
		}
		if prey := w.prey(b); prey != nil && !w.withinReach(prey, b) {
			kind := b.Kind
			w.burst(b)
			w.hatchAny(kind, w.beside(prey))
			fetched++
		}
	}
}

// withinReach reports whether a slime is near a panda, with no wall between them.
func (w *World) withinReach(panda, slime *Body) bool {
	apart := slime.Pos.Sub(panda.Pos)
	if !apart.Within(stragglerRange) {
		return false
	}
	const samples = 8
	for i := range fixed.Num(samples) {
		if w.terrain.Blocked(panda.Pos.Add(apart.Scale(px*i/samples)), fixed.V(1, 1)) {
			return false
		}
	}
	return true
}

// beside returns a place a little to one side of a panda, with no wall between.
func (w *World) beside(panda *Body) fixed.Vec {
	const steps = 4
	place, step := panda.Pos, fixed.Vec{X: stragglerRange / steps}
	if w.now.Random.Chance(50) {
		step = step.Neg()
	}
	for range steps {
		w.terrain.Slide(&place, &w.traits[Panda].Shape, step)
	}
	return place
}
