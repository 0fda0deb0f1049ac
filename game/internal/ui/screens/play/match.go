// Package play is the screens of a match: the match itself, the menu over it,
// and the results.
package play

import (
	"math"
	"slices"
	"strconv"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
)

// reminderTicks is how long into a match the controls are shown.
const reminderTicks = 9 * sim.TickRate

// MenuButton shows in a match while the mouse moves.
var MenuButton = canvas.XYWH(20, 108, 110, 44)

// MatchScreen is a match, with whatever has to be said over it.
type MatchScreen struct {
	*Display
	menu, gone widget.Form
	menuOpen   bool
	hintOpen   bool // in the menu's place
	hadFocus   bool
	count      int           // the countdown's number, while it shows one
	goLeft     time.Duration // of the word that ends the countdown
	asking     bool          // how to go on without the others
}

// NewMatch returns the screen of a match that has just begun.
func NewMatch(display *Display) *MatchScreen {
	return &MatchScreen{Display: display}
}

// TakesButtons reports whether the keys steer the pandas, and no menu.
func (s *MatchScreen) TakesButtons() bool {
	return !s.menuOpen && s.picture.Status != match.Deserted
}

// Title implements widget.Screen.
func (s *MatchScreen) Title() string {
	if s.hintOpen {
		return "Hint"
	}
	if s.menuOpen {
		return "Menu"
	}
	if s.picture.Match == 0 { // the first picture has yet to come
		return "Get ready"
	}
	return [...]string{
		match.Live: "Match", match.Starting: "Get ready", match.CatchingUp: "Catching up",
		match.Interrupted: "Connection lost", match.Deserted: "Match stopped", match.Ended: "Match over",
	}[s.picture.Status]
}

// Show implements widget.Screen.
func (s *MatchScreen) Show(ui *widget.UI, c canvas.Canvas) {
	picture := &s.picture
	s.draw(c, ui.Elapsed)
	if ui.Controls.Struck("F3") {
		s.showNet = !s.showNet
	}
	if picture.Status == match.Deserted {
		s.menuOpen, s.hintOpen = false, false
		s.showDeserted(ui, c)
		return
	}
	s.asking = false
	s.hearRestart()
	if s.hintOpen {
		s.showHint(ui, c)
		return
	}
	if s.menuOpen {
		s.showMenu(ui, c)
		return
	}
	switch picture.Status {
	case match.Starting:
		if !picture.Paused && (!s.inStage() || picture.Frame.Tick > 0) { // a stage's first wait is a blink
			s.drawCountdown(c, picture.Countdown)
		}
	case match.Live:
		s.drawGo(c)
	case match.CatchingUp:
		drawBanner(c, "Catching up", "Playing through the match so far.", picture.Progress, canvas.Green)
	case match.Interrupted:
		s.drawOutage(c)
	}
	s.drawPauseWish(c)
	s.drawReminder(c)
	s.drawStranded(c, canvas.Pt(canvas.Width/2, 150))
	if s.inStage() {
		s.drawStageKeys(c)
	}
	if s.wantsMenu(ui, c) {
		s.setMenu(true)
	} else if s.hasHint() && ui.Controls.Takes(controls.Hint, s.Players()) {
		s.openHint()
	}
}

// wantsMenu reports whether the player asks for the menu or, offline, has been
// called away or lost a pad.
func (s *MatchScreen) wantsMenu(ui *widget.UI, c canvas.Canvas) bool {
	lostFocus := s.hadFocus && !ui.Controls.Focused()
	s.hadFocus = ui.Controls.Focused()
	lostPad := slices.ContainsFunc(ui.Controls.Plugs, func(p controls.Plug) bool {
		return p.InUse && len(s.Players()) == 1 || p.InParty && len(s.Players()) > 1
	})
	if (lostFocus || lostPad) && s.waitsForPlayer() {
		return true
	}
	if s.PointerMoved() {
		state := widget.State{}
		if MenuButton.Contains(ui.Pointer) {
			state.Glow = 1
		}
		top, color := widget.Face(c, MenuButton, state)
		c.Text("Menu", top.Center(), canvas.TextStyle{Size: widget.Small, Color: color, Align: canvas.Center})
		if ui.Clicked(MenuButton) {
			return true
		}
	}
	return ui.Controls.AsksForMenu(s.Players()...) || ui.Nav.Mouse.RightClicked
}

func (s *MatchScreen) waitsForPlayer() bool {
	return s.State.Role == room.Offline && len(s.Players()) > 0 && !s.Unattended
}

// CallAway pauses an offline match whose player has turned to the browser.
func (s *MatchScreen) CallAway() {
	if s.waitsForPlayer() && s.TakesButtons() {
		s.setMenu(true)
	}
}

func (s *MatchScreen) drawCountdown(c canvas.Canvas, left time.Duration) {
	center := canvas.Pt(canvas.Width/2, 290)
	if s.picture.Frame.Mode == sim.Tutorial {
		center.Y += 80 // clear of the lesson's card
	}
	if left <= 0 {
		widget.Spinner(c, center, s.UI.Clock)
		return
	}
	count := int(math.Ceil(left.Seconds()))
	if count != s.count {
		s.count = count
		s.Sound.Cue(sound.Countdown)
	}
	share := left.Seconds() - float64(count-1) // of this second, still to run
	center.Y -= 30 * math.Pow(share, 12)
	c.Circle(center, 78, canvas.Panel)
	c.Arc(center, 68, 8, share, canvas.Gold)
	widget.Centered(c, strconv.Itoa(count), center, 96, canvas.Fur)
}

func (s *MatchScreen) drawGo(c canvas.Canvas) {
	const lasts = 600 * time.Millisecond
	if s.count > 0 {
		s.count, s.goLeft = 0, lasts
		s.Sound.Cue(sound.Go)
	}
	if s.goLeft > 0 && s.picture.Frame.Mode != sim.Tutorial {
		share := float64(s.goLeft) / float64(lasts)
		widget.Centered(c.Fade(canvas.Clamp(2*share)), "GO!", canvas.Pt(canvas.Width/2, 260+30*share), 96, canvas.Gold)
		s.goLeft -= s.UI.Elapsed
	}
}
