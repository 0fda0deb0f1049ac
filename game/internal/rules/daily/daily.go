// Package daily picks the one endless run that everybody plays on a day. It
// needs no server: the UTC date decides the arena and the seed.
package daily

import (
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

// arenas never changes, or two releases would disagree about a day. Their
// count shares no factor with a week's, so no weekday keeps one arena.
func arenas() []string {
	return []string{"glade", "tower", "chasm", "ruins", "quarry", "belfry", "grove", "crusher", "summit", "cavern", "temple"}
}

// Run is one day's.
type Run struct {
	Date  string // as 2006-01-02
	Arena string // one of the built-in ones
	Seed  uint64 // the date's digits, so that a replay's seed says which day it was
}

// On returns the run of the UTC day that holds a moment.
func On(moment time.Time) Run {
	year, month, day := moment.UTC().Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	count := int64(len(arenas()))
	return Run{moment.UTC().Format(time.DateOnly), arenas()[(days%count+count)%count], uint64(year*10000 + int(month)*100 + day)}
}

// Of returns the daily run that a match is, if it is one: with that day's seed and arena, and the usual rules.
func Of(setup sim.Setup) (Run, bool) {
	if setup.Seed < 2000_00_00 || setup.Seed > 9999_99_99 {
		return Run{}, false
	}
	digits := int(setup.Seed)
	run := On(time.Date(digits/10000, time.Month(digits/100%100), digits%100, 0, 0, 0, 0, time.UTC))
	if run.Seed != setup.Seed || setup.Rules != sim.DefaultRules(sim.NewestVersion, sim.Coop).WithPlayers(setup.Rules.Players) {
		return Run{}, false
	}
	if arena, err := levels.Builtin(run.Arena); err != nil || arena.Hash() != setup.Arena.Hash() {
		return Run{}, false
	}
	return run, true
}
