package session

import (
	"slices"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
)

// Beside a bot, a person earns a record with at least
const (
	minPresses     = 5
	ticksPerPress  = 10 * sim.TickRate // one press in so long, on average,
	minShareOfEven = 0.2               // and this much of an even share of the kills.
)

// recordScore keeps the last result if it is a best that people played for.
func (s *Session) recordScore() {
	result, rules := s.Result, s.Result.Setup.World.Rules
	arena := result.Setup.World.Arena
	category := shell.Category(rules, s.WithBot(), arena.Hash())
	s.IsBest, s.NoRecord, s.Best = false, "", s.Scores[category].Value()

	score := store.Score{
		Arena: arena.Name, Kills: result.Kills, Wave: int(result.Last.Wave), Ticks: int(result.Ticks),
		Players: result.Setup.Names[:rules.Players], Date: time.Now(),
	}
	if rules.Scoring() {
		score.Points = int(result.Last.Score)
	}
	if rules.Mode != sim.Coop || result.Outcome == replay.Desync || len(s.Players()) == 0 || score.Value() <= s.Best {
		return
	}
	switch {
	case s.State.TakenOver:
		s.NoRecord = "A take-over sets no record."
	case slices.ContainsFunc(s.Seats(), func(seat sim.Seat) bool { return s.State.Bots[seat] }):
		s.NoRecord = "No record: a bot played your seat for a while."
	default:
		s.NoRecord = unearned(result, s.Seats(), category.WithBot)
	}
	if s.NoRecord != "" {
		return
	}
	rival, err := store.RecordScore(s.Folders, category, score)
	s.Warn(err)
	s.Best = max(s.Best, rival.Value()) // another window may have set it during this match
	if s.IsBest = score.Value() > rival.Value(); !s.IsBest {
		score = rival
	}
	s.Scores[category] = score
}

// unearned says why the people in some seats have no claim to a result, or is "".
func unearned(result *match.Result, people []sim.Seat, withBot bool) string {
	var presses, kills int
	for _, seat := range people {
		if result.Presses[seat] == 0 {
			return "No record: " + typeset.Isolate(result.Setup.Players()[seat]) + " pressed nothing."
		}
		presses, kills = presses+result.Presses[seat], kills+int(result.Last.Players[seat].Kills)
	}
	evenShare := float64(result.Kills*len(people)) / float64(result.Setup.World.Rules.Players)
	if withBot && (presses < max(minPresses, int(result.Ticks/ticksPerPress)) || float64(kills) < minShareOfEven*evenShare) {
		return "No record: nearly all of it was a bot's work."
	}
	return ""
}
