package game

import (
	"errors"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/daily"
	"backpaw/game/internal/rules/sim"
)

// dailyChoice returns today's run, and refuses the flags that would make it another match.
func (o *Options) dailyChoice(asked room.Choice) (room.Choice, error) {
	for _, flag := range []struct {
		name        string
		contradicts bool
	}{
		{"--level", o.Level != ""}, {"--stage", o.Stage != ""}, {"--hard", o.Hard}, {"--seed", o.Seed != nil}, {"--teams", o.Teams},
		{"--mode", asked.Mode != sim.Coop}, {"--scope", asked.Scope != sim.ScopeOwner}, {"--matrix", asked.Matrix != sim.MatrixPaper},
		{"--rules", o.Rules != nil && asked.Version != sim.NewestVersion},
	} {
		if flag.contradicts {
			return asked, misuse(flag.name, errors.New("the daily run is the same for everyone: leave out this flag, or --daily"))
		}
	}
	return asked.WithDaily(daily.On(time.Now()))
}
