// Package sound is Backpaw's effects and music, all synthesised from the
// recipes in this package.
//
// A [Player] turns the simulation's events and frames into orders for a mixer,
// which is a plain io.Reader of samples. Only device.go knows of sound cards.
package sound

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
)

// Player plays the game's sound. Its methods never wait for the device, and
// any goroutine may call them. The zero value is a silent player.
type Player struct {
	mixer mixer
}

// Open returns a player at full volume, at once. The device opens in the
// background; where there is none, the player stays silent.
func Open() *Player {
	p := new(Player)
	p.SetVolumes(1, 1)
	go playOnDevice(&p.mixer)
	return p
}

// Close fades out, and is silent from then on.
func (p *Player) Close() {
	p.mixer.mu.Lock()
	defer p.mixer.mu.Unlock()
	p.mixer.closed = true
}

// SetVolumes takes two sliders' positions, from 0 to 1.
func (p *Player) SetVolumes(music, effects float64) {
	p.mixer.mu.Lock()
	defer p.mixer.mu.Unlock()
	p.mixer.musicVolume.target = sliderGain(music)
	p.mixer.effectsVolume.target = sliderGain(effects)
}

// sliderGain is a curve on which equal steps sound about equal.
func sliderGain(position float64) float64 {
	if position > 0 { // which NaN is not
		return min(position*position, 1)
	}
	return 0
}

// The music that belongs to no arena.
const (
	MenuMusic = "menu"
	NoMusic   = "none"
)

// SetMusic fades to [MenuMusic], [NoMusic], or the music for an arena's theme.
// Any theme has some. Asking for what is playing changes nothing.
func (p *Player) SetMusic(theme string) {
	p.mixer.mu.Lock()
	defer p.mixer.mu.Unlock()
	if m, place := &p.mixer, styleFor(theme); place != m.place {
		m.place, m.mood.occasion = place, occasion{}
	}
}

// Play sounds each event, from its side of the arena. Of a crowd of events it
// keeps those that matter most.
func (p *Player) Play(events []sim.Event, arenaWidthPixels int) {
	p.mixer.mu.Lock()
	defer p.mixer.mu.Unlock()
	for _, event := range events {
		pan := 0.0
		if arenaWidthPixels > 0 {
			pan = panAt(event.Pos.X, arenaWidthPixels)
		}
		for shot := range shotsFor(event) {
			if shot.effect.rank != announcement {
				shot.pan = pan
			}
			p.mixer.start(shot.voiced(event.Kind, p.mixer.mood.boss))
		}
		p.mixer.startCharms(event, pan)
	}
}

// panAt stops short of the sides, so that nothing is heard in one ear alone.
func panAt(x fixed.Num, arenaWidthPixels int) float64 {
	const width = 0.7
	across := float64(x) / float64(fixed.One) / float64(arenaWidthPixels)
	return width * min(max(2*across-1, -1), 1)
}

// Follow makes the sound follow a match: it runs backwards in a rewind, and
// the music grows with the waves, is calm in a puzzle, and is a boss's own.
// Call it with each frame that is shown. When the frames stop, or stand still,
// the sound returns to normal by itself.
func (p *Player) Follow(frame *sim.Frame) {
	if frame == nil {
		return
	}
	p.mixer.mu.Lock()
	defer p.mixer.mu.Unlock()
	p.mixer.mood.follow(frame, p.mixer.now)
}

// Cue plays one of the menus' sounds.
func (p *Player) Cue(cue Cue) {
	p.mixer.mu.Lock()
	defer p.mixer.mu.Unlock()
	if int(cue) < len(cueEffects) {
		p.mixer.start(shot{effect: &cueEffects[cue], gain: 1})
	}
}
