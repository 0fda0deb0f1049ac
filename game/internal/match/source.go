package match

import (
	"time"

	"backpaw/game/internal/replay/script"
	"backpaw/game/internal/rules/sim"
	"backpaw/rollback"
)

// Source chooses one player's buttons. It is asked once a tick. A person's is
// a [ButtonQueue]; the others are a bot, and [Scripted].
type Source interface {
	Buttons(*sim.World) sim.Buttons
}

// Scripted is the Source of a seat in a script. The script's ticks are exact, so
// its match must have no input delay.
type Scripted struct {
	Script *script.Script
	Seat   sim.Seat
	Bot    Source // plays where the script says null
}

// Buttons returns the buttons for the next tick.
func (s Scripted) Buttons(world *sim.World) sim.Buttons {
	if buttons, scripted := s.Script.At(world.Ring().Newest()+1, s.Seat); scripted {
		return buttons
	}
	return s.Bot.Buttons(world)
}

// staleAfter is how long a tap stays meant, while no tick can take it.
const staleAfter = 250 * time.Millisecond

// sampleAll asks each local player for buttons. Taps from before play, or from
// a pause or a long stall, would fire by surprise, and so are dropped.
func (m *Match) sampleAll() {
	stale := m.now.Sub(m.sampledAt) > staleAfter
	m.sampledAt = m.now
	for seat, source := range m.sources {
		if queue, isPerson := source.(*ButtonQueue); isPerson && stale {
			queue.forget()
		}
		if source != nil {
			m.sample(seat)
		}
	}
}

// sample asks a local player for buttons, and queues them for the tick that the
// input delay says.
//
// When the delay has grown, the buttons are held across the gap. When it has
// shrunk, a sample is dropped, but only one that repeats the last: so no press
// is ever lost or doubled.
func (m *Match) sample(seat int) {
	input := rollback.Input(m.sources[seat].Buttons(m.world) & m.config.Setup.World.Rules.Buttons())
	target := min(m.session.Tick()+1+tick(m.stats.DelayTicks), m.lastTick)
	queued := m.session.Received(seat)
	if last, _ := m.session.Input(seat, queued); input != last {
		target = min(max(target, queued+1), m.lastTick)
	}
	for ; queued < target; queued++ {
		m.addOwn(seat, queued+1, input)
	}
}

// addOwn adds an input that this side chose or trusts.
func (m *Match) addOwn(seat int, at tick, input rollback.Input) {
	// It can't be refused: it is new, and at most MaxDelay past the window.
	_ = m.session.AddInput(seat, at, input)
}
