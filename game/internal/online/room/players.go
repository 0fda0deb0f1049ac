package room

import (
	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
)

// player returns the source for one of this side's people.
func (r *Room) player(person int, matchSetup setup.Match, seat sim.Seat) match.Source {
	if r.options.Headless || r.options.Script != nil || r.options.Bot {
		return r.automatic(matchSetup, seat, r.options.Skill)
	}
	return r.Queue(person)
}

// automatic returns the source for a seat that no person plays.
func (r *Room) automatic(matchSetup setup.Match, seat sim.Seat, skill bot.Skill) match.Source {
	source := r.newBot(matchSetup, seat, skill)
	if r.options.Script != nil {
		return match.Scripted{Script: r.options.Script, Seat: seat, Bot: source}
	}
	return source
}

func (r *Room) newBot(matchSetup setup.Match, seat sim.Seat, skill bot.Skill) match.Source {
	return bot.New(matchSetup.World, seat, bot.Options{Seed: matchSetup.World.Seed + uint64(seat), Skill: skill, NoRewind: r.options.NoRewind})
}
