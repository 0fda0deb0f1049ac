package room

import (
	"cmp"
	"errors"
	"fmt"

	"backpaw/game/internal/rules/daily"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rollback"
)

// TutorialArena is the built-in arena in which the tutorial is played.
const TutorialArena = "tutorial"

// UsualPlayers is the number of pandas in a match that doesn't say.
const UsualPlayers = 2

// Choice is what the host, or an offline player, picks for the next match.
type Choice struct {
	Version sim.Version // of the rules; 0 for the newest
	Arena   *levels.Arena
	Mode    sim.Mode
	Scope   sim.Scope
	Matrix  sim.Matrix
	Sync    rollback.Sync
	Teams   bool // where [Choice.CanTeam]
	Hard    bool // in the quest

	Daily daily.Run // zero, unless the match is one. It then has the usual rules of co-op
}

// WithStage returns the choice of a stage, with nothing left of another match but how it is synced.
func (c Choice) WithStage(stage *levels.Arena, hard bool) Choice {
	return Choice{Arena: stage, Mode: sim.Quest, Sync: c.Sync, Hard: hard}
}

// WithDaily returns the choice of a daily run, with nothing left of another match but how it is synced.
func (c Choice) WithDaily(run daily.Run) (Choice, error) {
	arena, err := levels.Builtin(run.Arena)
	return Choice{Arena: arena, Sync: c.Sync, Daily: run}, err
}

// IsDaily reports whether the choice is of a daily run.
func (c Choice) IsDaily() bool { return c.Daily != daily.Run{} }

// IsStage reports whether the choice is of a stage.
func (c Choice) IsStage() bool { return c.Mode == sim.Quest && c.Arena != nil && c.Arena.Stage != nil }

func choiceOf(matchSetup setup.Match) Choice {
	rules := matchSetup.World.Rules
	run, _ := daily.Of(matchSetup.World)
	return Choice{
		Version: rules.Version, Arena: matchSetup.World.Arena, Mode: rules.Mode, Scope: rules.Scope, Matrix: rules.Matrix,
		Sync: matchSetup.Sync, Teams: rules.Teams == sim.On, Hard: rules.ExtraToughness > 0, Daily: run,
	}
}

// Rules returns the rules that the choice plays, with the usual number of pandas.
func (c Choice) Rules() sim.Rules {
	if c.IsStage() {
		return sim.StageRules(c.Arena.Stage, c.Hard)
	}
	rules := sim.DefaultRules(cmp.Or(c.Version, sim.NewestVersion), c.Mode)
	rules.Scope, rules.Matrix = c.Scope, c.Matrix
	return rules
}

// RulesFor returns them for so many pandas, which [Choice.Seats] may refuse.
func (c Choice) RulesFor(players int) sim.Rules {
	rules := c.Rules()
	if c.Mode != sim.Tutorial {
		rules = rules.WithPlayers(int32(players))
	}
	if c.InTeams(players) {
		rules.Teams = sim.On
	}
	return rules
}

// InTeams reports whether so many pandas would play in teams.
func (c Choice) InTeams(players int) bool { return c.Teams && c.CanTeam(players) }

// CanTeam reports whether so many pandas can play in teams.
func (c Choice) CanTeam(players int) bool {
	return c.Mode == sim.Versus && players > 2 && c.Seats(players) == nil
}

// Seats says why so many pandas can't play the match, if they can't.
func (c Choice) Seats(players int) error {
	switch {
	case players < 1 || players > sim.MaxSeats:
		return fmt.Errorf("a match has 1 to %d pandas, not %d", sim.MaxSeats, players)
	case c.Mode == sim.Versus && players == 1:
		return errors.New("versus needs an opponent: add a bot or a friend")
	case c.Rules().WithPlayers(int32(players)).Validate() != nil:
		return errors.New("rules 1 has two pandas at most: free a seat, or play rules 2")
	}
	return nil
}

// CheckArena says why the arena can't be played under the rules, if it can't.
func (c Choice) CheckArena() error { return sim.Setup{Rules: c.Rules(), Arena: c.Arena}.Validate() }
