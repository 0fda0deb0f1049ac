package menu

import (
	"fmt"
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
	"backpaw/net/label"
)

// reminderTicks is how long into a match the controls are shown.
const reminderTicks = 9 * sim.TickRate

// menuButton shows in a match while the mouse moves.
var menuButton = canvas.XYWH(20, 108, 110, 44)

// playScreen is a match, with whatever has to be said over it.
type playScreen struct {
	*visit
	menu, gone widget.Form
	menuOpen   bool
	hadFocus   bool
	count      int           // the countdown's number, while it shows one
	goLeft     time.Duration // of the word that ends the countdown
	goneFor    time.Duration
}

func (s *playScreen) Title() string {
	if s.menuOpen {
		return "Menu"
	}
	if s.stage.picture.Match == 0 { // the first picture has yet to come
		return "Get ready"
	}
	return [...]string{
		match.Live: "Match", match.Starting: "Get ready", match.CatchingUp: "Catching up",
		match.Interrupted: "Connection lost", match.PartnerGone: "Partner gone", match.Ended: "Match over",
	}[s.stage.picture.Status]
}

func (s *playScreen) Show(ui *widget.UI, c canvas.Canvas) {
	picture := &s.stage.picture
	s.stage.draw(c, ui.Elapsed)
	if ui.Controls.Struck("F3") {
		s.stage.showNet = !s.stage.showNet
	}
	if picture.Status == match.PartnerGone {
		s.menuOpen = false
		s.showPartnerGone(ui, c)
		return
	}
	s.goneFor = 0
	if s.menuOpen {
		s.showMenu(ui, c)
		return
	}
	switch picture.Status {
	case match.Starting:
		s.drawCountdown(c, picture.Countdown)
	case match.Live:
		s.drawGo(c)
	case match.CatchingUp:
		drawBanner(c, "Catching up", "Playing through the match so far.", picture.Progress, canvas.Green)
	case match.Interrupted:
		text := fmt.Sprintf("Play goes on by itself when it is back. Waiting %.0f s more.", math.Ceil(picture.OutageLeft.Seconds()))
		drawBanner(c, "Connection lost", text, float64(picture.OutageLeft)/float64(match.OutageLimit), canvas.Red)
	}
	s.drawReminder(c)
	if s.wantsMenu(ui, c) {
		s.setMenu(true)
	}
}

// wantsMenu reports whether the player asks for the menu or, offline, has been
// called away or lost a pad.
func (s *playScreen) wantsMenu(ui *widget.UI, c canvas.Canvas) bool {
	lostFocus := s.hadFocus && !ui.Controls.Focused()
	s.hadFocus = ui.Controls.Focused()
	lostPad := slices.ContainsFunc(ui.Controls.Plugs, func(p controls.Plug) bool { return p.InUse })
	if (lostFocus || lostPad) && s.state.Role == room.Offline && len(s.players()) > 0 && !s.unattended {
		return true
	}
	if s.pointerIdle < pointerLinger {
		state := widget.State{}
		if menuButton.Contains(ui.Pointer) {
			state.Glow = 1
		}
		top, color := widget.Face(c, menuButton, state)
		c.Text("Menu", top.Center(), canvas.TextStyle{Size: widget.Small, Color: color, Align: canvas.Center})
		if ui.Clicked(menuButton) {
			return true
		}
	}
	return ui.Controls.AsksForMenu(s.players()...) || ui.Nav.Mouse.RightClicked
}

func (s *playScreen) drawCountdown(c canvas.Canvas, left time.Duration) {
	center := canvas.Pt(canvas.Width/2, 290)
	if s.stage.picture.Frame.Mode == sim.Tutorial {
		center.Y += 80 // clear of the lesson's card
	}
	if left <= 0 {
		widget.Spinner(c, center, s.ui.Clock)
		return
	}
	count := int(math.Ceil(left.Seconds()))
	if count != s.count {
		s.count = count
		s.sound.Cue(sound.Countdown)
	}
	share := left.Seconds() - float64(count-1) // of this second, still to run
	center.Y -= 30 * math.Pow(share, 12)
	c.Circle(center, 78, canvas.Panel)
	c.Arc(center, 68, 8, share, canvas.Gold)
	widget.Centered(c, strconv.Itoa(count), center, 96, canvas.Fur)
}

func (s *playScreen) drawGo(c canvas.Canvas) {
	const lasts = 600 * time.Millisecond
	if s.count > 0 {
		s.count, s.goLeft = 0, lasts
		s.sound.Cue(sound.Go)
	}
	if s.goLeft > 0 && s.stage.picture.Frame.Mode != sim.Tutorial {
		share := float64(s.goLeft) / float64(lasts)
		widget.Centered(c.Fade(canvas.Clamp(2*share)), "GO!", canvas.Pt(canvas.Width/2, 260+30*share), 96, canvas.Gold)
		s.goLeft -= s.ui.Elapsed
	}
}

// drawReminder shows the controls through the countdown and the first seconds.
func (s *playScreen) drawReminder(c canvas.Canvas) {
	frame := &s.stage.picture.Frame
	opacity := canvas.Clamp((reminderTicks - float64(frame.Tick)) / sim.TickRate)
	if opacity == 0 || frame.Mode == sim.Tutorial {
		return
	}
	c = c.Fade(opacity)
	players := s.players()
	for i, player := range players {
		center := canvas.Pt(canvas.Width/2, canvas.Height-22-40*float64(len(players)-1-i))
		s.drawControls(c, center, player, frame.Mode)
	}
	if s.state.Role == room.Watching {
		widget.Hints(c, canvas.Pt(canvas.Width/2, canvas.Height-30), s.hint(controls.Solo, "You are watching. Menu", controls.Menu))
	}
}

func drawBanner(c canvas.Canvas, heading, text string, share float64, color canvas.Color) {
	card := canvas.XYWH(320, 130, 640, 136)
	widget.Panel(c, card)
	widget.Centered(c, heading, canvas.Pt(canvas.Width/2, card.Y+36), widget.Large, color)
	widget.Centered(c, text, canvas.Pt(canvas.Width/2, card.Y+74), widget.Small, canvas.Fur)
	bar := canvas.XYWH(card.X+40, card.Y+102, card.W-80, 14)
	c.Box(bar, 7, canvas.Trough)
	bar.W = max(bar.H, bar.W*canvas.Clamp(share))
	c.Box(bar, 7, color)
}

// showPartnerGone asks a player whose partner is gone how to go on.
func (s *playScreen) showPartnerGone(ui *widget.UI, c canvas.Canvas) {
	if s.goneFor += ui.Elapsed; s.goneFor < settleTime {
		ui.Ignore()
	}
	s.gone.Begin(ui, c)
	card := canvas.XYWH(290, 200, 700, 270)
	widget.Panel(c, card)
	heading, text := "You are on your own", label.Clean(s.stage.picture.Reason, 300)
	buttons := []button{{text: "Go on with a bot", do: s.goOnWithBot}, {text: "End the match", do: s.room.EndMatch}}
	if s.state.Together {
		heading, text = "Your friend ended the match", s.partnerName()+" is still here, so you can have a rematch."
		buttons = []button{{text: "See the results", do: s.room.EndMatch}, buttons[0]}
	}
	widget.Centered(c, heading, canvas.Pt(canvas.Width/2, card.Y+48), widget.Large, canvas.Gold)
	widget.Paragraph(c, text, canvas.XYWH(card.X+30, card.Y+88, card.W-60, 80),
		canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, Align: canvas.Center})
	row := canvas.XYWH(card.X+30, card.Bottom()-86, card.W-60, 58)
	for i, b := range buttons {
		if s.gone.Button(widget.Column(row, i, len(buttons)), b.text) {
			b.do()
		}
	}
	if s.unattended {
		s.room.EndMatch()
	}
	s.gone.Footer("")
}

func (s *playScreen) goOnWithBot() {
	s.botSeat = 1 - s.state.Seat
	s.room.GoOnWithBot()
}
