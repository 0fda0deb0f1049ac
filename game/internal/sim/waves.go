package sim

import "backpaw/game/internal/fixed"

const (
	firstWaveTicks = TickRate / 2
	spawnTicks     = 4 * TickRate // in which a whole wave comes, given room

	patienceTicks  = 10 * TickRate // without a hit or a bite, after which slimes are fetched
	stragglerCount = 4             // fetched at a time
	stragglerRange = 96 * px       // from a panda, within which they come back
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
	w.fetchStragglers()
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
	if wave.Number > 1 {
		w.restack()
	}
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

// fetchStragglers ends a stand-off: a few slimes sink away, unscored, and come
// up again beside a panda. So no wave waits on a slime that nobody can reach.
func (w *World) fetchStragglers() {
	if w.now.Wave.QuietTicks++; w.now.Wave.QuietTicks < patienceTicks {
		return
	}
	w.now.Wave.QuietTicks = 0
	fetched := 0
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if !b.Kind.IsSlime() || !b.present() || b.Flying() || fetched == stragglerCount {
			continue
		}
		if prey := w.prey(b); prey != nil {
			kind := b.Kind
			w.burst(b)
			w.hatchAny(kind, w.beside(prey))
			fetched++
		}
	}
}

// beside returns a place a little to one side of a panda, with no wall between.
func (w *World) beside(panda *Body) fixed.Vec {
	const steps = 4
	place, step := panda.Pos, fixed.Vec{X: stragglerRange / steps}
	if w.now.Random.Chance(50) {
		step = step.Neg()
	}
	for range w.now.Random.Between(0, steps) {
		w.terrain.Slide(&place, &w.traits[Panda].Shape, step)
	}
	return place
}
