// Package app is the game's window: its loop (loop.go), the way from a key to
// the match (input.go), and the choice of a screen for each phase of a room
// (roompage.go). The screens themselves are in ../screens.
package app

import (
	"slices"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/lineup"
	"backpaw/game/internal/ui/screens/lobby"
	"backpaw/game/internal/ui/screens/replays"
	"backpaw/game/internal/ui/screens/title"
	"backpaw/game/internal/ui/screens/worldmap"
	"backpaw/game/internal/ui/shell"
	"backpaw/levels"
)

// Options says how the window starts. With neither Open nor Replay, it starts
// at the title.
type Options struct {
	// Base is what every room starts from, its hooks and folders included.
	Base room.Options
	// Open makes the first room from Base, once there is a window to show it in.
	Open func(room.Options) *room.Room
	// Invite is what Open joins, if anything, for the list of recent ones.
	Invite string
	// Failed, if set, hears at once why Open's room failed. The window stays open.
	Failed func(error)
	// Once closes the window soon after that room's first match.
	Once bool
	// Replay opens in the viewer.
	Replay *replay.Replay
}

// app is the window's content. It needs no display, so tests drive it directly.
type app struct {
	*shell.Shell
	roomPage *roomPage    // nil outside a room
	leaving  []*room.Room // closed, and perhaps still saying goodbye
}

func newApp(base room.Options, speakers *sound.Player) *app {
	a := &app{Shell: shell.New(base, speakers)}
	a.EnterRoom = a.enter
	a.OpenMap = func(at *levels.Arena) {
		a.PopTo(1)
		worldmap.Open(a.Shell, at, lobby.OpenHostFor)
	}
	title.Open(a.Shell)
	return a
}

// start goes where the command line asks.
func (a *app) start(options Options) {
	switch {
	case options.Open != nil:
		if a.Base.Seating != nil {
			a.SetLineup(lineup.Of(a.Base.Seating))
			if a.Base.Choice.IsStage() {
				a.QuestLineup = slices.Clone(a.Lineup)
			}
		}
		a.enter(a.Base, options.Invite, options.Open)
		a.roomPage.failed = options.Failed
		a.roomPage.once, a.roomPage.Unattended = options.Once, options.Once || a.Base.Bot
	case options.Replay != nil:
		replays.OpenViewer(a.Shell, options.Replay)
	default:
		if advice := room.WayBack(a.Folders); advice != "" {
			a.UI.Tell(advice)
		}
	}
}

// update does all of a frame's work that doesn't depend on the page on top.
func (a *app) update(devices *controls.Snapshot, elapsed time.Duration) {
	a.Update(devices, elapsed)
	if a.roomPage != nil {
		a.roomPage.update(elapsed)
	}
	if a.roomPage != nil { // it may just have closed
		a.roomPage.sendButtons()
	}
}

func (a *app) hidesPointer() bool {
	return !a.PointerMoved() && a.roomPage != nil && (a.roomPage.InPlay || a.roomPage.WarmingUp)
}

// close leaves every page, and waits for the rooms' goodbyes and replays.
func (a *app) close() {
	a.PopTo(0)
	for _, r := range a.leaving {
		<-r.Done()
	}
}
