package sound

import "backpaw/game/internal/rules/sim"

// shot is one playing of an effect.
type shot struct {
	effect    *effect
	semitones float64
	gain      float64
	pan       float64 // from -1, left, to 1
}

// chainSemitones takes each hit of a chain a step up the pentatonic scale.
var chainSemitones = [...]float64{0, 3, 5, 7, 10, 12, 15}

// shotFor lets an event's details be heard: who jumped, how hard the fall was,
// how long the chain is.
func shotFor(event sim.Event) (shot, bool) {
	if int(event.Kind) >= len(eventEffects) {
		return shot{}, false
	}
	s := shot{effect: &eventEffects[event.Kind], gain: 1}
	switch event.Kind {
	case sim.Jumped:
		if event.Seat == 1 {
			s.semitones = 3
		}
	case sim.Landed, sim.Bumped:
		const hardPixelsPerTick = 12
		s.gain = min(max(float64(event.Amount)/hardPixelsPerTick, 0.25), 1)
	case sim.Swung:
		s.semitones = swingSemitones(sim.Action(event.Amount))
	case sim.Hit:
		s.semitones = chainSemitones[min(max(int(event.Amount), 1), len(chainSemitones))-1]
	case sim.Popped:
		s.semitones = popSemitones(sim.Kind(event.Amount))
	}
	s.semitones += variety(event, s.effect.rank)
	return s, true
}

func swingSemitones(punch sim.Action) float64 {
	switch punch {
	case sim.Cross:
		return 2
	case sim.Smash:
		return -5
	case sim.Uppercut:
		return 6
	case sim.Diving:
		return -9
	}
	return 0
}

func popSemitones(slime sim.Kind) float64 {
	switch slime {
	case sim.Big:
		return -9
	case sim.Spitter:
		return -2
	case sim.Spiky:
		return 3
	case sim.Golden:
		return 10
	}
	return 0
}

// variety detunes a frequent sound a little, so that it doesn't rattle like a machine.
func variety(event sim.Event, r rank) (semitones float64) {
	const goldenRatio = 0x9e3779b9 // spreads neighbouring numbers far apart
	spread := float64((uint32(event.Tick)+uint32(event.Body.Slot)*7)*goldenRatio)/(1<<31) - 1
	switch r {
	case chatter:
		return 2 * spread
	case action:
		return 0.4 * spread
	}
	return 0
}
