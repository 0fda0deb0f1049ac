package sound

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	// moodFrames is how long a mood outlasts the last frame that moved.
	moodFrames = sampleRate / 4

	// A rewind moves each pitch by a fourth, which stays near the key.
	rewindSpeed = -4.0 / 3 // of the music
	defeatSpeed = 0.84
	slowSpeed   = 0.5  // an octave down, for the deciding blow
	suddenSpeed = 1.12 // a tone up
	rewindBend  = 0.75 // the speed of effects

	fullIntensity = 3
)

// mood is what the match asks of the sound.
type mood struct {
	tick      rewind.Tick
	lapsesAt  int64 // in the mixer's time; only the intensity and the occasion outlast it
	backwards bool
	speed     float64 // of the music, going forwards
	intensity float64
	charms    [sim.MaxSeats]sim.Charms
	occasion
}

// occasion is what calls for other music than the place's own.
type occasion struct {
	calm bool // it is a stage with nothing to fight
	won  bool
	boss sim.Kind
}

func (m *mood) follow(frame *sim.Frame, now int64) {
	step := int32(frame.Tick - m.tick)
	m.tick = frame.Tick
	m.intensity = intensityOf(frame)
	m.occasion = occasion{calm: frame.Mode == sim.Quest && frame.Waves == 0, won: frame.Run.Won(), boss: frame.Boss.Kind}
	for seat := range m.charms {
		m.charms[seat] = frame.Players[seat].Charms
	}
	if step == 0 {
		return
	}
	// A replay in reverse turns time round too; a longer step back is a seek or a new match.
	inReverse := step < 0 && step > -sim.TickRate
	m.backwards = !frame.Over && !frame.SlowMotion && isRewinding(frame) != inReverse
	m.speed = speedOf(frame)
	m.lapsesAt = now + moodFrames
}

// arrange returns what to play, given the music of the place. The win's fanfare has the air to itself.
func (m *mood) arrange(place *style) *style {
	switch {
	case place == nil || place == &menuStyle:
		return place
	case m.won:
		return nil
	case m.boss.IsBoss():
		return bossStyles[m.boss]
	case m.calm:
		return calmStyles[place]
	}
	return place
}

func speedOf(frame *sim.Frame) float64 {
	switch {
	case frame.Over:
	case frame.SlowMotion:
		return slowSpeed
	case frame.DefeatTicks > 0:
		return defeatSpeed
	case frame.SuddenDeath && frame.BreatherTicks == 0:
		return suddenSpeed
	case frame.Boss.Phase == sim.BossPhases:
		return lastPhaseSpeed
	}
	return 1
}

// isRewinding looks at the pandas too, since a time bolt rewinds one against its will.
func isRewinding(frame *sim.Frame) bool {
	for _, player := range frame.Players {
		if player.Rewinding {
			return true
		}
	}
	for i := range frame.Figures {
		if figure := &frame.Figures[i]; figure.Kind == sim.Panda && figure.Time == rewind.Rewinding {
			return true
		}
	}
	return false
}

// intensityOf brings in one more layer of the music for each whole number.
func intensityOf(frame *sim.Frame) float64 {
	switch {
	case frame.Over || frame.BreatherTicks > 0:
		return 0
	case frame.Boss.Kind != sim.Vacant:
		return float64(frame.Boss.Phase)
	case frame.SuddenDeath:
		return fullIntensity
	case frame.Mode == sim.Quest:
		return 1 + (fullIntensity-1)*float64(frame.Wave)/float64(max(frame.Waves, 1))
	case frame.Mode == sim.Versus:
		return min(1+float64(frame.Wave)/2, fullIntensity)
	}
	return min(max(1+float64(frame.Wave-1)/3, 1), fullIntensity)
}

// speeds returns how fast the music and the effects should run.
func (m *mood) speeds(now int64) (music, effects float64) {
	switch {
	case now >= m.lapsesAt:
	case m.backwards:
		const wowHz, wow = 5, 0.03 // a tape's unsteadiness
		unsteady := 1 + wow*sinTurns(float64(now%sampleRate)*wowHz/sampleRate)
		return rewindSpeed * unsteady, rewindBend * unsteady
	default:
		return m.speed, 1
	}
	return 1, 1
}
