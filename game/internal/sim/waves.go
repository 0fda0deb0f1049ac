package sim

import "backpaw/game/internal/fixed"

const (
	spawnTicks   = 5 * TickRate // in which a whole wave comes, given room
	maxToughness = 40
	hordeSwarm   = 300 // the Arena.Swarm above which slimes have half their health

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
	// Slow play doesn't put off the peak: the clock raises the level too.
	byClock := 1 + min(int32(w.now.Tick), w.rules.PeakTicks)*(w.rules.PeakWave-1)/w.rules.PeakTicks
	*wave = Wave{Number: wave.Number + 1, Level: max(wave.Level+1, byClock), SpawnCharge: spawnTicks}
	wave.Waiting = w.waveSize()
	w.announce(WaveStarted, Nobody, wave.Number)
}

func (w *World) waveSize() int32 {
	r := &w.rules
	growth := (r.PeakWaveSlimes - r.FirstWaveSlimes) * (min(w.now.Wave.Level, r.PeakWave) - 1) / (r.PeakWave - 1)
	size := (r.FirstWaveSlimes + growth) * w.arena.Swarm / 100
	return max(size*(r.Players+1)/(Seats+1), 1)
}

// toughness is 0 up to the peak wave. Each point adds a quarter to slimes'
// health and to the wounds that they deal.
func (w *World) toughness() int32 {
	return min(max(w.now.Wave.Level-w.rules.PeakWave, 0), maxToughness)
}

// respiteTicks shrinks from wave to wave, to a third by the ninth.
func (w *World) respiteTicks() int32 {
	return w.rules.RespiteTicks * 4 / (4 + max(w.now.Wave.Level-1, 0))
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

// pickKind brings in one new kind with each of the first waves.
func (w *World) pickKind() Kind {
	mix := [...]struct {
		kind               Kind
		fromLevel, percent int32
	}{{Spiky, 2, 18}, {Spitter, 3, 14}, {Big, 4, 10}, {Golden, 5, 6}}
	if w.arena.Swarm > hordeSwarm && w.now.Random.Chance(70) {
		return Hopper
	}
	roll := w.now.Random.Below(100)
	for _, entry := range mix {
		if roll -= entry.percent; roll < 0 && w.now.Wave.Level >= entry.fromLevel {
			return entry.kind
		}
	}
	return Hopper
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
