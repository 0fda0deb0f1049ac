package viewer

import (
	"math"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// The speeds, as powers of two: from a quarter to eight times.
const slowestGear, fastestGear = -2, 3

// longestFrame keeps a window that was blocked from skipping ahead.
const longestFrame = 100 * time.Millisecond

// playhead is where in a replay the player wants to be, and how that moves.
type playhead struct {
	position  float64 // in ticks; whole while paused
	last      rewind.Tick
	playing   bool
	backwards bool
	gear      int
}

// tick returns the tick to draw, and blend how far its bodies have come from
// the tick before.
func (p *playhead) tick() rewind.Tick { return rewind.Tick(math.Ceil(p.position)) }

func (p *playhead) blend() float64 { return 1 - (math.Ceil(p.position) - p.position) }

func (p *playhead) speed() float64 { return math.Ldexp(1, p.gear) }

func (p *playhead) shift(gears int) { p.gear = min(max(p.gear+gears, slowestGear), fastestGear) }

// advance plays for some real time, and pauses at the end that it reaches.
func (p *playhead) advance(elapsed time.Duration) {
	if !p.playing {
		return
	}
	ticks := min(elapsed, longestFrame).Seconds() * sim.TickRate * p.speed()
	if p.backwards {
		ticks = -ticks
	}
	p.position = min(max(p.position+ticks, 0), float64(p.last))
	if p.position == float64(p.goal()) {
		p.pause()
	}
}

// goal returns the end that play is heading for.
func (p *playhead) goal() rewind.Tick {
	if p.backwards {
		return 0
	}
	return p.last
}

// toggle pauses if it is playing that way, and otherwise plays that way: from
// the far end, if there is nowhere to go.
func (p *playhead) toggle(backwards bool) {
	if p.playing && p.backwards == backwards {
		p.pause()
		return
	}
	p.playing, p.backwards = true, backwards
	if p.tick() == p.goal() {
		p.jump(p.last - p.goal())
	}
}

func (p *playhead) pause() { p.position, p.playing, p.backwards = float64(p.tick()), false, false }

func (p *playhead) step(ticks rewind.Tick) {
	p.pause()
	p.jump(p.tick() + ticks)
}

func (p *playhead) jump(tick rewind.Tick) { p.position = float64(min(max(tick, 0), p.last)) }

// endAt makes the replay end sooner.
func (p *playhead) endAt(last rewind.Tick) { p.last, p.position = last, min(p.position, float64(last)) }
