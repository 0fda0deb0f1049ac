package play

import (
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/screens/replays"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

// A player seems stuck after so long at a puzzle, or so many tries at any stage.
const (
	stuckTime  = 75 * time.Second
	stuckTries = 4
)

// effort is what has gone into one stage, over all the tries in a row.
type effort struct {
	stage  string // its hash
	spent  time.Duration
	hinted bool
}

func (d *Display) inStage() bool { return d.Stage.Arena != nil }

func (d *Display) hintText() string {
	const maxHintRunes = 300
	return label.Clean(d.Stage.Arena.Stage.Hint, maxHintRunes)
}

func (d *Display) hasHint() bool { return d.inStage() && (d.hintText() != "" || d.Stage.Name != "") }

func (d *Display) canRestart() bool { return d.inStage() && (d.Leads() || d.CanAskForRestart()) }

// shortcut returns a shortcut's key with a caption. Where it has no key, the menu has the command.
func (d *Display) shortcut(shortcut controls.Shortcut, caption string) widget.Hint {
	if key := d.UI.Controls.ShortcutLabel(shortcut, d.Players()); key != "" {
		return widget.Hint{Keys: []string{key}, Caption: caption}
	}
	return d.hint(controls.Solo, caption, controls.Menu)
}

func (d *Display) restartCaption() string {
	if d.Leads() {
		return "Restart"
	}
	return "Ask to restart"
}

// hearRestart acts on the key for another try.
func (d *Display) hearRestart() {
	if d.canRestart() && d.UI.Controls.Takes(controls.Restart, d.Players()) {
		d.UI.Cue(widget.WentBack)
		d.Restart()
	}
}

// stageHints returns a stage's own keys.
func (d *Display) stageHints() (hints []widget.Hint) {
	if d.canRestart() {
		hints = append(hints, d.shortcut(controls.Restart, d.restartCaption()))
	}
	if d.hasHint() {
		hints = append(hints, d.shortcut(controls.Hint, "Hint"))
	}
	return hints
}

// wish says who wants another try, if anyone does.
func (d *Display) wish() string {
	partner := typeset.Isolate(d.PartnerName())
	switch {
	case !d.State.Ready[match.GuestSeat] || !d.State.Together:
		return ""
	case d.State.Role == room.Hosting:
		return partner + " asks for another try"
	}
	return "You have asked " + partner + " for another try"
}

// drawStageKeys keeps a stage's keys in a corner once the row of controls has gone, and
// brings one forward when a friend asks for it, or the player seems stuck.
func (s *MatchScreen) drawStageKeys(c canvas.Canvas) {
	frame := &s.picture.Frame
	if s.effort.stage != s.Stage.Hash {
		s.effort = effort{stage: s.Stage.Hash}
	}
	s.effort.spent += s.UI.Elapsed
	if frame.Run.Won() || len(s.Players()) == 0 {
		return
	}
	stuck := s.Tries >= stuckTries || s.effort.spent > stuckTime && s.Stage.Arena.Stage.Kind == "puzzle"
	hints, color := s.stageHints(), canvas.Color(0)
	switch {
	case s.wish() != "" && s.Leads():
		hints, color = []widget.Hint{s.shortcut(controls.Restart, s.wish())}, canvas.Gold
	case s.wish() != "":
		hints, color = []widget.Hint{{Caption: s.wish()}}, canvas.Muted
	case stuck && !s.effort.hinted && s.hasHint() && !s.Progress.Cleared(s.Stage):
		hints[len(hints)-1].Caption, color = "Stuck? Take a hint", canvas.Gold
	case len(hints) == 0:
		return
	default:
		c = c.Fade(0.7)
	}
	strip := canvas.XYWH(12, canvas.Height-41, widget.HintsWidth(hints...)+28, 38)
	if s.reminderOpacity() > 0 {
		strip.Y -= 42 * float64(len(s.Players()))
	}
	if c.Box(strip, 14, canvas.Panel); color != 0 {
		c.Border(strip, 14, 2, color)
	}
	widget.Hints(c, strip.Center(), hints...)
}

func (s *MatchScreen) openHint() {
	s.setMenu(true)
	s.hintOpen, s.effort.hinted = true, true
}

// showHint is a small card, so that the stage can be seen with it.
func (s *MatchScreen) showHint(ui *widget.UI, c canvas.Canvas) {
	text := s.hintText()
	if text == "" {
		text = "This stage has no hint."
	}
	const width = 860
	card := canvas.XYWH((canvas.Width-width)/2, 148, width, 120+float64(len(canvas.Wrap(text, 20, width-60)))*28)
	s.menu.Begin(ui, c)
	widget.Panel(c, card)
	heading := "HINT"
	if s.State.Role != room.Offline {
		heading = "HINT. THE STAGE GOES ON"
	}
	widget.Centered(c, heading, canvas.Pt(canvas.Width/2, card.Y+26), 15, canvas.Gold)
	widget.Paragraph(c, text, canvas.XYWH(card.X+30, card.Y+44, card.W-60, card.H-118), canvas.TextStyle{Size: 20, Color: canvas.Fur, Align: canvas.Center})
	buttons := []widget.Action{{Label: "Let me try", Do: func() { s.setMenu(false) }}}
	if s.Stage.Name != "" {
		buttons = append(buttons, widget.Action{Label: "Watch the solution", Note: "It gives it all away, and costs no medal.", Do: s.watchSolution})
	}
	s.menu.Buttons(canvas.Around(canvas.Pt(canvas.Width/2, card.Bottom()-40), 260*float64(len(buttons)), 44), buttons...)
	if s.menu.Footer("Resume") || ui.Controls.AsksForMenu(s.Players()...) || ui.Controls.Takes(controls.Hint, s.Players()) {
		s.setMenu(false)
	}
}

// watchSolution shows the one for two where two people play. A bot is no help in a puzzle.
func (d *Display) watchSolution() {
	players := 1
	if len(d.Seats()) > 1 || d.picture.Online {
		players = 2
	}
	replays.OpenSolution(d.Shell, d.Stage, players)
}
