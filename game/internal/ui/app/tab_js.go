package app

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/ui/screens/play"
)

// hiddenPace is how often a hidden tab, which gets no frames, looks at its room.
const hiddenPace = 100 * time.Millisecond

// tab is what a web page needs beyond a window.
type tab struct {
	link browser.Link // in the address

	wantedFull, wasFull bool // in the last frame
}

// open is called once the app has started.
func (t *tab) open(l *loop) {
	t.link, _ = browser.ParseLink(browser.Fragment()) // a bad one has opened no window
	browser.ShowGame()
	if browser.StorageBlocked() {
		l.app.UI.Warn("This browser blocks the page's storage, so progress and replays last only until you close or reload it. " +
			"To keep them, allow this site to save data.")
	}
	changed := make(chan struct{}, 1)
	browser.OnVisibility(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	go func() {
		for ; ; <-changed {
			for browser.Hidden() {
				browser.KeepTime(l.updateHidden())
				select {
				case <-changed:
				case <-time.After(hiddenPace):
				}
			}
			browser.KeepTime(false)
		}
	}()
}

// updateHidden follows the room with no button held, so that results are kept and
// the tab's title tells what goes on. It reports whether a room needs the clock.
func (l *loop) updateHidden() (busy bool) {
	l.turn.Lock()
	defer l.turn.Unlock()
	l.measureFrame()
	if p := l.app.roomPage; p != nil {
		p.update(l.elapsed)
	}
	if p := l.app.roomPage; p != nil { // it may just have closed
		for person := range p.Players() {
			p.Room.Queue(person).Set(0)
		}
	}
	l.app.callAway()
	l.updateWindow()
	return l.app.roomPage != nil
}

func (t *tab) update(a *app) {
	if link := a.link(); link.Fragment() != t.link.Fragment() {
		t.link = link
		browser.ShowLink(link)
	}
	if offer := browser.TakeOffer(); offer != nil {
		a.takeFiles(offer)
	}
	t.followFullscreen(a)
}

func (t *tab) followFullscreen(a *app) {
	wanted, isFull := &a.Settings.Display.Fullscreen, ebiten.IsFullscreen()
	switch {
	case *wanted && !t.wantedFull && !isFull && !browser.HasGesture():
		*wanted = false
		a.UI.Warn("The browser fills the screen only for a key or a click. Press F11.")
	case *wanted && t.wasFull && !isFull: // the browser took Escape, with which the player meant to pause
		a.callAway()
	}
	t.wantedFull, t.wasFull = *wanted, isFull
}

func (a *app) callAway() {
	if a.roomPage == nil {
		return
	}
	if screen, isMatch := a.roomPage.screen.(*play.MatchScreen); isMatch {
		screen.CallAway()
	}
}

// link returns the way back into the room, if that is another's.
func (a *app) link() browser.Link {
	p := a.roomPage
	if p == nil || p.State.Role == room.Offline {
		return browser.Link{}
	}
	return browser.Link{Invite: p.Invite, Watch: p.State.Role == room.Watching && !p.State.InQueue, Bot: p.Options.Bot}
}

func (*tab) setTitle(title string) { browser.SetTitle(title) }
