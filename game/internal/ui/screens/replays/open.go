package replays

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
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
	screen, err := viewer.New(recorded, viewer.Options{
		View: s.ViewOptions(), Sound: s.Sound, ClipFolder: s.Folders.Clips, Exit: s.Pop,
		TakeOver: func(matchSetup setup.Match, inputs []sim.Inputs, seat sim.Seat) {
			TakeOver(s, matchSetup, inputs, seat)
		},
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
