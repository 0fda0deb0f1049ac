package sim

import "backpaw/game/internal/rules/fixed"

const (
	firstWaveTicks = TickRate / 2

	stragglerCount = 4       // fetched at a time
	stragglerRange = 96 * px // from a panda, within which they come back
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
	*wave = Wave{Number: wave.Number + 1, Level: w.nextLevel(), SpawnCharge: w.rules.SpawnTicks}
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
	for ; wave.SpawnCharge >= w.rules.SpawnTicks && wave.Waiting > 0; wave.SpawnCharge -= w.rules.SpawnTicks {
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
// up again beside a panda, as hurt as they were. So no wave waits on a slime that
// nobody can reach.
func (w *World) fetchStragglers() {
	if w.now.Wave.QuietTicks++; w.now.Wave.QuietTicks < w.rules.PatienceTicks {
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
			was := *b
			w.burst(b)
			if slime := w.hatchAny(was.Kind, w.beside(prey)); slime != nil && slime.Kind == was.Kind {
				slime.Health, slime.MaxHealth = was.Health, was.MaxHealth
			}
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
