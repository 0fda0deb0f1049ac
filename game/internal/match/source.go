package match

import (
	"backpaw/game/internal/replay/script"
	"backpaw/game/internal/rules/sim"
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
