package session

import (
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
)

// recordScore keeps the last result if it is a best that people played for.
func (s *Session) recordScore() {
	result, takenOver := s.Result, s.Options.Resume != nil
	s.IsBest, s.Options.Resume = false, nil
	if result.Setup.World.Rules.Mode != sim.Coop || result.Outcome == replay.Desync || len(s.Players()) == 0 || takenOver {
		return
	}
	arena := result.Setup.World.Arena
	category := shell.Category(result.Setup.World.Rules, arena.Hash())
	score := store.Score{
		Arena: arena.Name, Kills: result.Kills, Wave: int(result.Last.Wave), Ticks: int(result.Ticks),
		Players: result.Setup.Names[:result.Setup.World.Rules.Players], Date: time.Now(),
	}
	if score.Kills <= s.Scores[category].Kills {
		return
	}
	rival, err := store.RecordScore(s.Folders, category, score)
	s.Warn(err)
	s.Best = max(s.Best, rival.Kills) // another window may have set it during this match
	if s.IsBest = score.Kills > rival.Kills; !s.IsBest {
		score = rival
	}
	s.Scores[category] = score
}
