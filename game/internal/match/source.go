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

// input asks a seat's player for buttons. Taps from before play, or from a
// pause or a long stall, would fire by surprise, and so are dropped.
func (m *Match) input(seat int, standIn bool) rollback.Input {
	source, stale := m.config.Sources[seat], m.now.Sub(m.askedAt[seat]) > staleAfter
	m.askedAt[seat] = *m.now
	if standIn {
		if m.standIns[seat] == nil && m.config.StandIn != nil {
			m.standIns[seat] = m.config.StandIn(sim.Seat(seat))
		}
		source = m.standIns[seat]
	}
	if queue, isPerson := source.(*ButtonQueue); isPerson && stale {
		queue.forget()
	}
	if source == nil {
		return 0
	}
	return rollback.Input(source.Buttons(m.world) & m.setup.World.Rules.Buttons())
}
