package session

import (
	"fmt"
	"slices"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/progress"
	"backpaw/game/internal/ui/shell"
)

// Award is what a try at a stage came to.
type Award struct {
	Stage       quest.Stage
	Hard        bool
	Try, Before progress.Record
	Withheld    string // why a win isn't kept, or ""
}

// Fresh returns the medals that the player didn't have.
func (a Award) Fresh() quest.Medals {
	if a.Withheld != "" {
		return 0
	}
	return a.Try.Medals &^ a.Before.Medals
}

// IsBestTime reports whether the try beat an earlier time.
func (a Award) IsBestTime() bool {
	return a.Withheld == "" && a.Try.Ticks > 0 && a.Try.Ticks < a.Before.Ticks
}

// awardMedals keeps what the last result has earned, if people here played for it.
func (s *Session) awardMedals() {
	world, last := s.Result.Setup.World, &s.Result.Last
	if s.Award = (Award{}); world.Arena.Stage == nil {
		return
	}
	a := &s.Award
	a.Stage, a.Hard = quest.StageOf(world.Arena), world.Rules.ExtraToughness > 0
	a.Before = s.Progress.Of(a.Stage, a.Hard)
	a.Try = progress.Record{Medals: quest.MedalsOf(world.Arena.Stage, last), Ticks: int(last.Run.WonTick)}
	switch {
	case !last.Run.Won():
	case s.State.Role == room.Watching:
		a.Withheld = "Medals are for those who play."
	case s.State.Scripted:
		a.Withheld = "A script earns no medal."
	case s.State.TakenOver:
		a.Withheld = "A take-over earns no medal."
	case len(s.Players()) == 0 || !slices.ContainsFunc(s.Seats(), func(seat sim.Seat) bool { return s.Result.Presses[seat] > 0 }):
		a.Withheld = "No medal: nobody here pressed anything."
	case s.Result.Outcome == replay.Desync:
		a.Withheld = "No medal: the games disagreed."
	case world.Rules != sim.StageRules(world.Arena.Stage, a.Hard).WithPlayers(world.Rules.Players):
		a.Withheld = "No medal: these were not the stage's own rules."
	default:
		s.Warn(s.Progress.Add(a.Stage, a.Hard, a.Try))
		if fresh := a.Fresh().Count(); fresh > 0 && s.State.Phase != room.Results { // there is no screen to say so
			s.UI.Tell(fmt.Sprintf("Cleared in %s: %s.", quest.Clock(a.Try.Ticks), shell.Counted(int32(fresh), "new medal")))
		}
	}
}

// countTry notes that a match has begun.
func (s *Session) countTry() {
	before := s.Stage
	if s.Stage = (quest.Stage{}); s.State.Choice.IsStage() {
		s.Stage = quest.StageOf(s.State.Choice.Arena)
	}
	if s.Tries++; s.Stage.Hash != before.Hash {
		s.Tries = 1
	}
}

// CanAskForRestart reports whether this side plays, and has a host to ask.
func (s *Session) CanAskForRestart() bool { return s.State.Role == room.Visiting && s.State.Together }

// Restart starts the stage again, or asks the host to.
func (s *Session) Restart() {
	if s.Leads() {
		s.Room.PlayStage(s.State.Choice)
	} else {
		s.Room.AskForRestart()
	}
}

// PlayStage goes on to another stage.
func (s *Session) PlayStage(stage quest.Stage) {
	s.Room.PlayStage(s.State.Choice.WithStage(stage.Arena, s.State.Choice.Hard))
}

// ToMap leaves a stage for the map. A host takes its guests along.
func (s *Session) ToMap() {
	if s.Room.GiveUpStage(); s.State.Role == room.Offline {
		s.OpenMap(s.State.Choice.Arena)
	}
}
