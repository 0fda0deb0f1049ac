package menu

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
)

// doneLinger is how long a window that closes by itself shows the outcome.
const doneLinger = 2 * time.Second

// visit is the page of a room. It shows one screen for each of the room's phases.
type visit struct {
	*app
	room    *room.Room
	options room.Options
	invite  string
	retry   func()      // opens the room again
	failed  func(error) // may be nil

	// A script may have opened the room, and then the window must close by itself.
	once       bool // after the first match
	unattended bool // when there is nobody left to play with

	state   room.State
	screen  widget.Screen
	stage   *stage
	news    []string      // what the room has said while connecting
	result  *match.Result // the last that was seen
	isBest  bool
	botSeat sim.Seat      // that a bot took over in this match, or Nobody
	ended   time.Duration // since isDone
}

// enter opens a room, once those before it have let go of their ports.
func (a *app) enter(options room.Options, invite string, open func(room.Options) *room.Room) {
	if a.visit != nil {
		a.visit.leave()
	}
	a.leaving = slices.DeleteFunc(a.leaving, hasEnded)
	if len(a.leaving) == 0 {
		a.attend(&visit{room: open(options), options: options, invite: invite, retry: func() { a.enter(options, invite, open) }})
		return
	}
	last := a.leaving[0]
	a.await("Leaving the last game", func() func() {
		<-last.Done()
		return func() { a.enter(options, invite, open) }
	})
}

func hasEnded(r *room.Room) bool {
	select {
	case <-r.Done():
		return true
	default:
		return false
	}
}

func (a *app) attend(v *visit) {
	v.app, v.state, v.botSeat = a, v.room.State(), sim.Nobody
	v.stage, v.screen = &stage{visit: v}, &connectingScreen{visit: v}
	v.state.Phase, v.state.Together = room.Connecting, false
	a.visit = v
	a.push(page{Screen: v, ownBackground: true, onClose: func() {
		v.room.Close()
		a.visit, a.leaving = nil, append(a.leaving, v.room)
	}})
}

// leave closes the room, and returns to the page that led to it.
func (v *visit) leave() { v.popTo(v.depthOf(v)) }

// update follows the room, also while another page lies on top.
func (v *visit) update(elapsed time.Duration) {
	before := v.state
	v.state = v.room.State()
	v.takeNotices()
	if v.state.Together && !before.Together && v.state.Role != room.Offline {
		v.met()
	}
	newResult := v.state.Result != v.result
	if newResult {
		v.result = v.state.Result
		v.recordScore()
	}
	if v.isDone() {
		v.ended += elapsed
		v.quitting = v.quitting || v.ended > doneLinger
	}
	v.stage.update()
	if v.state.Phase != before.Phase || newResult {
		v.changeScreen()
	}
	v.setPads()
}

// isDone reports whether the window has done what a script opened it for.
func (v *visit) isDone() bool {
	deserted := v.state.Phase == room.Closed || v.state.Phase == room.Results && !v.state.Together
	return v.once && v.result != nil || v.unattended && deserted
}

func (v *visit) takeNotices() {
	const kept = 8
	for _, text := range v.room.Notices() {
		text = menuWords.Replace(text)
		if v.state.Phase <= room.Waiting {
			v.news = append(v.news[max(0, len(v.news)+1-kept):], text)
		} else {
			v.ui.Tell(text)
		}
	}
}

func (v *visit) met() {
	v.sound.Cue(sound.Joined)
	if v.invite != "" {
		v.settings.Network.Remember(v.invite)
		v.saveSettings()
	}
}

func (v *visit) changeScreen() {
	v.popTo(v.depthOf(v) + 1)
	switch v.state.Phase {
	case room.Waiting:
		v.screen = &waitingScreen{visit: v}
	case room.Lobby:
		v.screen = newLobbyScreen(v)
	case room.Playing:
		v.screen, v.newcomer, v.botSeat = &playScreen{visit: v}, false, sim.Nobody
	case room.Results:
		v.screen = &resultsScreen{visit: v}
	case room.Closed:
		v.closed()
	}
}

func (v *visit) closed() {
	heading := [...]string{room.Offline: "Can't play", room.Hosting: "Can't host", room.Visiting: "Can't join", room.Watching: "Can't watch"}[v.state.Role]
	if _, connecting := v.screen.(*connectingScreen); !connecting && v.state.Role != room.Offline {
		heading = "Disconnected"
	}
	if !v.unattended { // otherwise it stays beneath the problem, to count down and quit
		v.leave()
	}
	if errors.Is(v.state.Err, room.ErrHostLeft) {
		v.ui.Tell(cmp.Or(v.partnerName(), "The host") + " has closed the game.")
	} else if v.state.Err != nil {
		v.showProblem(heading, v.state.Err, v.retry)
		if v.failed != nil {
			v.failed(v.state.Err)
		}
	}
}

// players returns the people at this machine who steer a panda, in the order
// of the room's pads.
func (v *visit) players() []controls.Player {
	switch {
	case v.state.Role == room.Offline && v.options.Partner == room.LocalPartner && v.state.Choice.Mode != sim.Tutorial:
		return []controls.Player{controls.First, controls.Second}
	case v.state.Role == room.Watching || v.options.Bot:
		return nil
	}
	return []controls.Player{controls.Solo}
}

// inPlay reports whether the match is in view, with no menu over it.
func (v *visit) inPlay() bool {
	play, ok := v.screen.(*playScreen)
	return ok && !play.menuOpen && v.stage.picture.Status != match.PartnerGone && v.top().Screen == widget.Screen(v)
}

func (v *visit) setPads() {
	for person, player := range v.players() {
		var held sim.Buttons
		if v.inPlay() {
			held = v.ui.Controls.Buttons(player)
		}
		v.room.Queue(person).Set(held)
	}
}

func (v *visit) Title() string { return v.screen.Title() }

func (v *visit) Show(ui *widget.UI, c canvas.Canvas) {
	if v.state.Phase < room.Playing || v.state.Phase == room.Closed {
		v.showBackground(c)
	}
	v.screen.Show(ui, c)
}

// partnerName returns who is on the other side.
func (v *visit) partnerName() string {
	if v.state.Role == room.Hosting {
		return v.state.Names[match.GuestSeat]
	}
	return v.state.Names[match.HostSeat]
}

// shownNames returns a match's names, with the bot's for a partner whom it has replaced.
func (v *visit) shownNames(names [sim.MaxSeats]string) [sim.MaxSeats]string {
	if v.botSeat != sim.Nobody {
		names[v.botSeat] = "Bot"
	}
	return names
}
