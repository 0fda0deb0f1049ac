// Package play is the screens of a match: the match itself, the menu over it,
// and the results.
package play

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
	"backpaw/net/netplay"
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
	asking     bool          // how to go on without the partner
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
		match.Interrupted: "Connection lost", match.Deserted: "Partner gone", match.Ended: "Match over",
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
		s.showPartnerGone(ui, c)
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
		if !s.inStage() { // whose wait is a blink
			s.drawCountdown(c, picture.Countdown)
		}
	case match.Live:
		s.drawGo(c)
	case match.CatchingUp:
		drawBanner(c, "Catching up", "Playing through the match so far.", picture.Progress, canvas.Green)
	case match.Interrupted:
		text := fmt.Sprintf("Play goes on by itself when it is back. Waiting %.0f s more.", math.Ceil(picture.OutageLeft.Seconds()))
		drawBanner(c, "Connection lost", text, float64(picture.OutageLeft)/float64(netplay.OutageLimit), canvas.Red)
		if s.HasCodes() {
			widget.Hints(c, canvas.Pt(canvas.Width/2, 294), s.hint(controls.Solo, "Menu, for the "+strings.ToLower(s.codesButton().Label), controls.Menu))
		}
	}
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
	if (lostFocus || lostPad) && s.State.Role == room.Offline && len(s.Players()) > 0 && !s.Unattended {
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

func drawBanner(c canvas.Canvas, heading, text string, share float64, color canvas.Color) {
	card := canvas.XYWH(320, 130, 640, 136)
	widget.Panel(c, card)
	widget.Centered(c, heading, canvas.Pt(canvas.Width/2, card.Y+36), widget.Large, color)
	widget.Centered(c, text, canvas.Pt(canvas.Width/2, card.Y+74), widget.Small, canvas.Fur)
	widget.Progress(c, canvas.XYWH(card.X+40, card.Y+102, card.W-80, 14), share, color)
}

// showPartnerGone asks a player whose partner is gone how to go on.
func (s *MatchScreen) showPartnerGone(ui *widget.UI, c canvas.Canvas) {
	if !s.asking {
		s.asking = true
		ui.Settle()
	}
	s.gone.Begin(ui, c)
	card := canvas.XYWH(290, 200, 700, 270)
	widget.Panel(c, card)
	heading, text := "You are on your own", label.Clean(s.picture.Reason, 300)
	buttons := []widget.Action{{Label: "Go on with a bot", Do: s.Room.GoOnWithBots}, {Label: "End the match", Do: s.Room.EndMatch}}
	if s.State.Together {
		heading, text = "Your friend ended the match", s.PartnerName()+" is still here, so you can have a rematch."
		buttons = []widget.Action{{Label: "See the results", Do: s.Room.EndMatch}, buttons[0]}
	}
	widget.Centered(c, heading, canvas.Pt(canvas.Width/2, card.Y+48), widget.Large, canvas.Gold)
	widget.Paragraph(c, text, canvas.XYWH(card.X+30, card.Y+88, card.W-60, 80),
		canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, Align: canvas.Center})
	s.gone.Buttons(canvas.XYWH(card.X+30, card.Bottom()-86, card.W-60, 58), buttons...)
	if s.Unattended {
		s.Room.EndMatch()
	}
	s.gone.Footer("")
}
