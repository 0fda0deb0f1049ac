package menu

import (
	"cmp"
	"fmt"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

// app is what all pages share. It needs no display, so tests drive it directly.
type app struct {
	base    room.Options
	folders store.Folders
	ui      *widget.UI
	sound   *sound.Player
	diorama *diorama

	settings        store.Settings
	settingsProblem error
	settingsUnread  bool // they are the defaults, which must not replace a file that has been mended since
	scores          store.Scores

	pages   []page
	pageAge time.Duration // since another came to the top
	visit   *visit        // nil outside a room
	leaving []*room.Room  // closed, and perhaps still saying goodbye

	pointerIdle time.Duration
	newcomer    bool // has never played here
	quitting    bool
}

// pointerLinger is how long the mouse shows in a match after it last moved.
const pointerLinger = 2 * time.Second

var cues = [...]sound.Cue{
	widget.Moved: sound.Move, widget.Accepted: sound.Confirm, widget.WentBack: sound.Back, widget.Refused: sound.Error,
}

func newApp(base room.Options, speakers *sound.Player) *app {
	a := &app{base: base, folders: base.Folders, sound: speakers, diorama: newDiorama(), pointerIdle: pointerLinger}
	a.ui = widget.New(controls.New(&a.settings.Input))
	a.ui.Cue = func(cue widget.Cue) { a.sound.Cue(cues[cue]) }
	a.load()

	a.push(page{Screen: newTitlePage(a)})
	return a
}

// start goes where the command line asks.
func (a *app) start(options Options) {
	switch {
	case options.Open != nil:
		a.enter(a.base, options.Invite, options.Open)
		a.visit.failed = options.Failed
		a.visit.once, a.visit.unattended = options.Once, options.Once || a.base.Bot
	case options.Replay != nil:
		a.openViewer(options.Replay)
	}
}

func (a *app) load() {
	var scoresProblem error
	a.settings, a.settingsProblem = store.LoadSettings(a.folders)
	a.settingsUnread = a.settingsProblem != nil
	a.scores, scoresProblem = store.LoadScores(a.folders)
	a.warn(cmp.Or(a.settingsProblem, controls.Check(&a.settings.Input)))
	a.warn(scoresProblem)
	if key := a.settings.UnknownKey; key != "" {
		a.ui.Tell(fmt.Sprintf("The settings file's key %.60q is ignored: it is mistyped, or for a newer Backpaw.", key))
	}
	a.base.Name = setup.CleanName(a.base.Name)
}

func inputDelay(delay store.Delay) int {
	if delay == store.AutoDelay {
		return match.AutoDelay
	}
	return int(delay)
}

// saveSettings reports a failure once, and not again until it has mended.
func (a *app) saveSettings() {
	if a.settingsUnread {
		return
	}
	err := a.settings.Save(a.folders)
	if a.settingsProblem == nil {
		a.warn(err)
	}
	a.settingsProblem = err
}

// warn shows an error, if there is one.
func (a *app) warn(err error) {
	if err != nil {
		a.ui.Warn(sentence(err))
	}
}

// update does all of a frame's work that doesn't depend on the page on top.
func (a *app) update(devices *controls.Snapshot, elapsed time.Duration) {
	c := a.ui.Controls
	c.Update(devices, elapsed)
	if a.pointerIdle += elapsed; c.Nav.Pointed {
		a.pointerIdle = 0
	}
	if c.Struck("F11") || c.Struck("Enter") && c.Held("AltLeft", "AltRight") {
		a.settings.Display.Fullscreen = !a.settings.Display.Fullscreen
		a.saveSettings()
	}
	for _, plug := range c.Plugs {
		news := "unplugged"
		if plug.Connected {
			news = "ready"
		}
		a.ui.Tell(fmt.Sprintf("%s is %s.", cmp.Or(label.Clean(plug.Name, 60), "A pad"), news))
	}
	if a.visit != nil {
		a.visit.update(elapsed)
	}
	a.sound.SetVolumes(float64(a.settings.Sound.Music)/100, float64(a.settings.Sound.Effects)/100)
}

// Title implements widget.Screen.
func (a *app) Title() string { return a.top().Title() }

// Show implements widget.Screen, by showing the page on top.
func (a *app) Show(ui *widget.UI, c canvas.Canvas) {
	const arrival = 140 * time.Millisecond
	top := a.top()
	a.pageAge += ui.Elapsed
	if !top.ownBackground {
		a.showBackground(c)
		c = c.Fade(canvas.Clamp(float64(a.pageAge) / float64(arrival)))
	}
	top.Show(ui, c)
}

func (a *app) showBackground(c canvas.Canvas) {
	if a.visit == nil || a.visit.state.Phase != room.Playing {
		a.sound.SetMusic(sound.MenuMusic)
	}
	a.diorama.draw(c, a.ui.Elapsed, a.viewOptions(), len(a.pages) == 1)
}

func (a *app) viewOptions() view.Options {
	return view.Options{LowEffects: a.settings.Display.LowEffects, Calm: a.settings.Display.Calm}
}

func (a *app) hidesPointer() bool {
	return a.pointerIdle >= pointerLinger && a.visit != nil && a.visit.inPlay()
}

// close leaves every page, and waits for the rooms' goodbyes and replays.
func (a *app) close() {
	a.popTo(0)
	for _, r := range a.leaving {
		<-r.Done()
	}
}
