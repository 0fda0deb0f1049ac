package sound

import (
	"slices"

	"backpaw/game/internal/rules/sim"
)

// rank decides what is heard when too much happens at once.
type rank uint8

const (
	chatter      rank = iota // the slimes' own noises
	action                   // what the players do
	alarm                    // what a player must not miss
	announcement             // of the match or the menus: from no side, and never bent
)

// effect is the recipe for a sound.
type effect struct {
	rank     rank
	reversed bool
	tones    []tone
}

// chime is a run of small bells, a gap apart, in semitones above A4.
func chime(gain, gap, ring float64, notes ...float64) []tone {
	var tones []tone
	for i, note := range notes {
		at, hz := gap*float64(i), 440*ratio(note)
		tones = append(tones,
			tone{at: at, length: ring, hz: hz, gain: gain},
			tone{at: at, length: ring / 2, hz: 2 * hz, gain: gain / 4},
			tone{at: at, length: ring / 5, hz: 4.1 * hz, gain: gain / 6})
	}
	return tones
}

// fanfare is a run of horn notes, of which the last is held.
func fanfare(gain, gap, last float64, notes ...float64) []tone {
	var tones []tone
	for i, note := range notes {
		tones = append(tones, tone{wave: brass, at: gap * float64(i), length: 1.2 * gap, hz: 440 * ratio(note), gain: gain, attack: 0.012, hold: 0.7})
	}
	held := &tones[len(tones)-1]
	held.length, held.hold, held.wobbleHz, held.wobble = last, 0.5, 6, 0.006
	return tones
}

func gong(gain, hz, ring float64) []tone {
	return []tone{
		{length: ring, hz: hz, toHz: 0.985 * hz, gain: gain},
		{length: 0.9 * ring, hz: 2.01 * hz, gain: 0.6 * gain, attack: 0.02},
		{length: 0.8 * ring, hz: 2.76 * hz, gain: 0.4 * gain, attack: 0.06},
		{length: 0.6 * ring, hz: 4.07 * hz, gain: 0.3 * gain, attack: 0.1},
		{length: 0.5 * ring, hz: 5.43 * hz, gain: 0.2 * gain, attack: 0.12},
		{wave: breath, length: 0.3 * ring, hz: 1800, toHz: 3200, gain: 0.15 * gain},
	}
}

var eventEffects = [...]effect{
	sim.Jumped: {rank: action, tones: []tone{
		{wave: reed, length: 0.14, hz: 260, toHz: 620, gain: 0.17, hold: 0.5},
		{wave: breath, length: 0.08, hz: 900, toHz: 2200, gain: 0.06},
	}},
	sim.Landed: {rank: action, tones: []tone{
		{length: 0.1, hz: 170, toHz: 60, gain: 0.3},
		{wave: breath, length: 0.09, hz: 900, toHz: 300, gain: 0.14},
	}},
	sim.Swung: {rank: action, tones: []tone{
		{wave: breath, length: 0.14, hz: 700, toHz: 3000, gain: 0.2, attack: 0.035, hold: 0.2},
	}},
	sim.Hit: {rank: action, tones: []tone{
		{length: 0.16, hz: 240, toHz: 55, gain: 0.5, hold: 0.2},
		{wave: breath, length: 0.07, hz: 2600, toHz: 700, gain: 0.36},
		{wave: reed, length: 0.12, hz: 440, toHz: 392, gain: 0.17},
	}},
	sim.Wounded: {rank: alarm, tones: []tone{
		{wave: brass, length: 0.28, hz: 520, toHz: 170, gain: 0.32, hold: 0.5, wobbleHz: 32, wobble: 0.1},
		{wave: breath, length: 0.12, hz: 1800, toHz: 400, gain: 0.25},
		{length: 0.15, hz: 130, toHz: 50, gain: 0.3},
	}},
	sim.KnockedOut: {rank: alarm, tones: append(fanfare(0.22, 0.13, 0.5, 3, 0, -5, -12),
		tone{length: 0.5, hz: 120, toHz: 40, gain: 0.45})},
	sim.Revived: {rank: alarm, tones: append(chime(0.17, 0.06, 0.5, 0, 3, 7, 12, 15, 19),
		tone{length: 0.4, hz: 220, toHz: 440, gain: 0.12, attack: 0.1, hold: 0.6})},
	sim.Slammed: {rank: action, tones: []tone{
		{length: 0.45, hz: 125, toHz: 36, gain: 0.55, hold: 0.2},
		{wave: breath, length: 0.4, hz: 700, toHz: 90, gain: 0.35},
		{wave: breath, length: 0.05, hz: 2400, gain: 0.15},
	}},
	sim.Spawned: {rank: chatter, tones: []tone{
		{length: 0.08, hz: 200, toHz: 420, gain: 0.11, attack: 0.01, hold: 0.5},
		{at: 0.07, length: 0.08, hz: 280, toHz: 600, gain: 0.1, attack: 0.01, hold: 0.5},
		{at: 0.14, length: 0.1, hz: 380, toHz: 860, gain: 0.08, attack: 0.01, hold: 0.5},
	}},
	sim.Warned: {rank: chatter, tones: []tone{
		{wave: reed, length: 0.3, hz: 300, toHz: 520, gain: 0.08, attack: 0.15, hold: 0.8, wobbleHz: 22, wobble: 0.07},
	}},
	sim.Hopped: {rank: chatter, tones: []tone{
		{length: 0.12, hz: 170, toHz: 400, gain: 0.1, attack: 0.008, hold: 0.3, wobbleHz: 35, wobble: 0.1},
	}},
	sim.Spat: {rank: action, tones: []tone{
		{wave: breath, length: 0.06, hz: 3200, toHz: 1400, gain: 0.17},
		{at: 0.02, length: 0.14, hz: 900, toHz: 280, gain: 0.2, hold: 0.3},
	}},
	sim.Pricked: {rank: alarm, tones: []tone{
		{length: 0.2, hz: 1870, gain: 0.18},
		{length: 0.14, hz: 2790, gain: 0.12},
		{wave: breath, length: 0.04, hz: 6000, gain: 0.17},
	}},
	sim.Popped: {rank: action, tones: []tone{
		{length: 0.07, hz: 330, toHz: 1250, gain: 0.4, hold: 0.5},
		{wave: breath, at: 0.02, length: 0.14, hz: 2200, toHz: 600, gain: 0.14},
		{at: 0.06, length: 0.22, hz: 1320, gain: 0.1},
	}},
	sim.Burst: {rank: chatter, tones: []tone{
		{wave: breath, length: 0.14, hz: 1600, toHz: 450, gain: 0.17},
		{length: 0.07, hz: 520, toHz: 200, gain: 0.12},
	}},
	sim.Bumped: {rank: chatter, tones: []tone{
		{length: 0.12, hz: 185, toHz: 150, gain: 0.3},
		{length: 0.07, hz: 470, toHz: 430, gain: 0.18},
		{wave: breath, length: 0.03, hz: 1300, gain: 0.16},
	}},
	sim.BoltThrown: {rank: action, tones: []tone{
		{wave: reed, length: 0.3, hz: 1500, toHz: 440, gain: 0.17, hold: 0.3, wobbleHz: 40, wobble: 0.12},
		{wave: breath, length: 0.2, hz: 4500, toHz: 1500, gain: 0.08},
	}},
	sim.BoltHit: {rank: alarm, tones: append(chime(0.15, 0.04, 0.3, 24, 19, 15, 12, 7),
		tone{wave: brass, length: 0.4, hz: 110, toHz: 330, gain: 0.2, hold: 0.4, wobbleHz: 18, wobble: 0.2})},
	sim.RewindStarted: {rank: alarm, reversed: true, tones: []tone{
		{length: 0.3, hz: 880, toHz: 440, gain: 0.22, attack: 0.03, hold: 0.45},
		{length: 0.3, hz: 1320, toHz: 660, gain: 0.12, attack: 0.03, hold: 0.45},
		{wave: breath, length: 0.3, hz: 4000, toHz: 500, gain: 0.15, attack: 0.03, hold: 0.45},
	}},
	sim.RewindEnded: {rank: action, tones: []tone{
		{wave: breath, length: 0.025, hz: 2500, gain: 0.18},
		{wave: reed, length: 0.2, hz: 110, toHz: 440, gain: 0.14, hold: 0.6},
		{at: 0.12, length: 0.22, hz: 880, gain: 0.12},
	}},
	sim.RewindDenied: {rank: alarm, tones: []tone{
		{wave: reed, length: 0.07, hz: 196, gain: 0.2, hold: 0.6},
		{wave: reed, at: 0.09, length: 0.12, hz: 165, toHz: 140, gain: 0.2, hold: 0.6},
	}},
	sim.TimelineBroken: {rank: chatter, tones: append(chime(0.06, 0.025, 0.16, 31, 26, 29),
		tone{wave: breath, length: 0.08, hz: 6500, toHz: 4000, gain: 0.06})},
	sim.WaveStarted:  {rank: announcement, tones: gong(0.24, 110, 1.9)},
	sim.WaveCleared:  {rank: announcement, tones: chime(0.18, 0.09, 0.7, 3, 7, 10, 15, 19)},
	sim.RoundStarted: {rank: announcement, tones: slices.Concat(gong(0.2, 147, 1.3), fanfare(0.13, 0.12, 0.4, -5, 0))},
	sim.RoundEnded:   {rank: announcement, tones: fanfare(0.22, 0.11, 0.6, -2, 3, 7, 10)},
	sim.LessonPassed: {rank: announcement, tones: chime(0.18, 0.08, 0.5, 10, 15, 22)},
	sim.MatchEnded:   {rank: announcement, tones: slices.Concat(gong(0.2, 82.4, 2.4), fanfare(0.17, 0.17, 1.1, 7, 5, 3, -2, 0))},
}

// Cue is a sound of the menus.
type Cue uint8

// The cues.
const (
	Move      Cue = iota // from one choice to another
	Confirm              // a choice is taken
	Back                 // out of a screen
	Error                // something can't be done
	Countdown            // each number before a match
	Go                   // the match starts
	Joined               // a friend has arrived
)

var cueEffects = [...]effect{
	Move:    {rank: announcement, tones: chime(0.13, 0, 0.08, 10)},
	Confirm: {rank: announcement, tones: chime(0.18, 0.06, 0.22, 7, 12)},
	Back:    {rank: announcement, tones: chime(0.16, 0.06, 0.18, 5, 0)},
	Error: {rank: announcement, tones: []tone{
		{wave: brass, length: 0.11, hz: 233, gain: 0.2, hold: 0.7},
		{wave: brass, at: 0.12, length: 0.22, hz: 165, gain: 0.22, hold: 0.6},
	}},
	Countdown: {rank: announcement, tones: []tone{{wave: reed, length: 0.2, hz: 440, gain: 0.22, hold: 0.4}}},
	Go:        {rank: announcement, tones: append(chime(0.1, 0, 0.6, 7, 19), tone{wave: reed, length: 0.5, hz: 880, gain: 0.2, hold: 0.4})},
	Joined:    {rank: announcement, tones: chime(0.2, 0.11, 0.55, 3, 10, 7, 15)},
}
