package sim_test

import (
	"testing"

	"backpaw/game/internal/rules/bot"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rollback"
)

// players is a world with a bot in each seat.
type players struct {
	*sim.World
	bots []*bot.Bot
}

func newPlayers(t testing.TB, setup sim.Setup) *players {
	t.Helper()
	world, err := sim.NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	p := &players{World: world}
	for seat := range sim.Seat(setup.Rules.Players) {
		p.bots = append(p.bots, bot.New(setup, seat, bot.Options{Seed: setup.Seed}))
	}
	return p
}

func (p *players) inputs() (inputs sim.Inputs) {
	for seat, b := range p.bots {
		inputs[seat] = b.Buttons(p.World)
	}
	return inputs
}

func (p *players) state() *sim.State { return p.Ring().At(p.Ring().Newest()) }

func builtin(t testing.TB, name string) *levels.Arena {
	t.Helper()
	arena, err := levels.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return arena
}

func (p *players) game() rollback.Game[sim.State] {
	return rollback.Game[sim.State]{
		Ring: p.Ring(),
		Step: func(given []rollback.Input) {
			var inputs sim.Inputs
			for seat, input := range given {
				inputs[seat] = sim.Buttons(input)
			}
			p.Step(inputs)
		},
		Checksum: p.Checksum,
	}
}
