package room

import (
	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
)

// player returns the source for one of this side's people.
func (r *Room) player(person int, matchSetup setup.Match, seat int) match.Source {
	if r.options.Headless || r.options.Script != nil || r.options.Bot && person == 0 {
		return r.automatic(matchSetup, seat)
	}
	return r.Queue(person)
}

// automatic returns the source for a seat that no person plays.
func (r *Room) automatic(matchSetup setup.Match, seat int) match.Source {
	if r.options.Script != nil {
		return match.Scripted{Script: r.options.Script, Seat: sim.Seat(seat), Bot: newBot(matchSetup, seat)}
	}
	return newBot(matchSetup, seat)
}

func newBot(matchSetup setup.Match, seat int) match.Source {
	return bot.New(matchSetup.World, sim.Seat(seat), bot.Options{Seed: matchSetup.World.Seed + uint64(seat)})
}
