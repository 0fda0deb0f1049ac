package replays

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/solutions"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/screens/viewer"
	"backpaw/game/internal/ui/shell"
)

// OpenFile reads a replay in the background, and shows it.
func OpenFile(s *shell.Shell, path string) {
	s.Await("Opening the replay", func() func() {
		recorded, err := replay.Read(path)
		if err != nil {
			return func() { s.ShowProblem("Can't play that", err, nil) }
		}
		return func() { OpenViewer(s, recorded) }
	})
}

// OpenViewer shows a replay.
func OpenViewer(s *shell.Shell, recorded *replay.Replay) {
	show(s, recorded, func(matchSetup setup.Match, inputs []sim.Inputs, seat sim.Seat) {
		TakeOver(s, matchSetup, inputs, seat)
	})
}

// OpenSolution shows how one panda or two win a stage of the quest.
func OpenSolution(s *shell.Shell, stage quest.Stage, players int) {
	const longest = 15 * 60 * sim.TickRate
	matchSetup := setup.Match{World: sim.Setup{Rules: sim.StageRules(stage.Arena.Stage, false).WithPlayers(int32(players)), Arena: stage.Arena}}
	s.Await("Finding the way", func() func() {
		var performed *replay.Replay
		buttons, err := solutions.Script(stage.Name, players)
		if err == nil {
			performed, err = replay.Perform(matchSetup, buttons, longest)
		}
		if err != nil {
			return func() { s.ShowProblem("Can't play that", err, nil) }
		}
		return func() { show(s, performed, nil) }
	})
}

func show(s *shell.Shell, recorded *replay.Replay, takeOver func(setup.Match, []sim.Inputs, sim.Seat)) {
	screen, err := viewer.New(recorded, viewer.Options{
		View: s.ViewOptions(), Sound: s.Sound, ClipFolder: s.Folders.Clips, Exit: s.Pop, TakeOver: takeOver,
	})
	if err != nil {
		s.ShowProblem("Can't play that", err, nil)
		return
	}
	s.Push(shell.Page{Screen: screen, OwnBackground: true, OnClose: screen.Close})
}

// TakeOver leaves the viewer, and plays on from the end of inputs.
func TakeOver(s *shell.Shell, matchSetup setup.Match, inputs []sim.Inputs, seat sim.Seat) {
	options := s.Base
	options.Resume = &room.Resume{Setup: matchSetup, Inputs: inputs, Seat: seat}
	options.Choice, options.Split = room.Choice{Arena: matchSetup.World.Arena}, false
	s.PopTo(1) // the list too, which would lack the new replay
	s.EnterRoom(options, "", room.Play)
}
