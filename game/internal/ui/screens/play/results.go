package play

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
	"backpaw/rewind"
)

// resultsScreen sums a match up, while it spins back to its first tick behind.
type resultsScreen struct {
	*Display
	form  widget.Form
	age   time.Duration
	frame sim.Frame
}

// NewResults returns the screen of a match that has just ended.
func NewResults(display *Display) widget.Screen {
	display.UI.Settle()
	return &resultsScreen{Display: display}
}

func (s *resultsScreen) Title() string {
	if s.UI.Settling() {
		return "Match over"
	}
	return "Results"
}

func (s *resultsScreen) Show(ui *widget.UI, c canvas.Canvas) {
	s.age += ui.Elapsed
	s.Sound.SetMusic(sound.MenuMusic)
	s.drawRecap(c)

	c = c.Fade(canvas.Clamp(2 * float64(s.age) / float64(widget.SettleTime)))
	headline, color := s.headline()
	widget.Centered(c, headline, canvas.Pt(canvas.Width/2, 62), widget.Huge, color)
	card := canvas.XYWH(230, 108, 820, 290)
	reason := s.reason()
	card.H += float64(len(canvas.Wrap(reason, widget.Small, card.W-60))*min(len(reason), 1)) * widget.Small * 1.4
	widget.Panel(c, card)
	s.drawScore(c, canvas.Pt(canvas.Width/2, card.Y))
	for seat := range sim.Seat(s.Result.Setup.World.Rules.Players) {
		s.drawPlayer(c, seat, canvas.Pt(card.X+140+540*float64(seat), card.Y))
	}
	if s.Result.Setup.World.Rules.Players == 1 {
		slime := view.Pose{Kind: sim.Hopper, Owner: 0, Action: sim.Idle, Tick: shell.Ticks(s.age)}
		slime.Draw(c, canvas.Pt(card.Right()-140, card.Y+140), 2)
	}
	widget.Paragraph(c, reason, canvas.XYWH(card.X+30, card.Y+200, card.W-60, card.H-288),
		canvas.TextStyle{Size: widget.Small, Color: canvas.Gold, Align: canvas.Center})

	s.form.Begin(ui, c)
	s.showButtons(c, canvas.XYWH(card.X+24, card.Bottom()-80, card.W-48, 58))
}

// reason says why the match was cut short, or else why there can be no rematch.
func (s *resultsScreen) reason() string {
	if s.Result.Reason == "" && !s.State.Together {
		return "You are no longer connected to " + cmp.Or(s.PartnerName(), "your friend") + "."
	}
	return label.Clean(s.Result.Reason, 400)
}

// drawRecap plays the whole match backwards in a few seconds, over and over.
func (s *resultsScreen) drawRecap(c canvas.Canvas) {
	const hold, spin = 1.2, 7.0 // seconds
	recap := s.Result.Recap
	if recap == nil || s.view == nil || recap.Ticks() == 0 {
		s.ShowBackground(c)
		return
	}
	length := min(spin, float64(recap.Ticks())/sim.TickRate)
	done := canvas.Clamp((math.Mod(s.age.Seconds(), hold+length+hold) - hold) / length)
	tick := rewind.Tick(float64(recap.Ticks()) * (1 + math.Cos(done*math.Pi)) / 2)
	recap.Frame(tick, &s.frame)
	s.view.Draw(c, view.Scene{Frame: &s.frame, Blend: 1, Elapsed: s.UI.Elapsed, Options: s.ViewOptions(), HideHUD: true})
	c.Text("◀◀ "+replay.Clock(tick), canvas.Pt(28, 40), canvas.TextStyle{Size: widget.Large, Color: canvas.Gold, Outlined: true})
}

func (s *resultsScreen) headline() (string, canvas.Color) {
	last := &s.Result.Last
	switch {
	case s.Result.Outcome == replay.Desync:
		return "The two games disagreed", canvas.Red
	case s.Result.Outcome == replay.Timeout:
		return "The connection was lost", canvas.Red
	case s.IsBest:
		return "★ New best! ★", canvas.Gold
	case last.Over && last.Mode == sim.Tutorial:
		return "You are ready!", canvas.Gold
	case last.Over && last.Mode == sim.Versus && last.Winner != sim.Nobody:
		return s.Names(s.Result.Setup.Names)[last.Winner] + " wins!", view.SeatColor(last.Winner)
	case last.Over && last.Mode == sim.Coop:
		return "Slimed!", canvas.Green
	}
	return "Match over", canvas.Fur
}

func (s *resultsScreen) drawScore(c canvas.Canvas, top canvas.Point) {
	last := &s.Result.Last
	tally := float64(s.Result.Kills) * canvas.Clamp(float64(s.age)/float64(widget.SettleTime))
	score, unit := strconv.Itoa(int(tally)), "slimes popped"
	if int(tally) == 1 {
		unit = "slime popped"
	}
	facts := fmt.Sprintf("Wave %d  •  %s", max(last.Wave, 1), replay.Clock(s.Result.Ticks))
	if last.Mode == sim.Versus {
		score, unit = fmt.Sprintf("%d : %d", last.Players[0].Rounds, last.Players[1].Rounds), "rounds"
	}
	if last.Mode == sim.Versus || last.Mode == sim.Tutorial {
		facts = replay.Clock(s.Result.Ticks)
	}
	widget.Centered(c, score, top.Add(canvas.Pt(0, 66)), 96, canvas.Fur)
	widget.Centered(c, unit, top.Add(canvas.Pt(0, 122)), widget.Small, canvas.Muted)
	widget.Centered(c, facts, top.Add(canvas.Pt(0, 152)), widget.Normal, canvas.Fur)
	if last.Mode == sim.Coop && s.Best > 0 {
		text := fmt.Sprintf("Best: %d", s.Best)
		if s.IsBest {
			text = fmt.Sprintf("It was %d", s.Best)
		}
		widget.Centered(c, text, top.Add(canvas.Pt(0, 182)), widget.Small, canvas.Gold)
	}
}

func (s *resultsScreen) drawPlayer(c canvas.Canvas, seat sim.Seat, top canvas.Point) {
	last := &s.Result.Last
	panda := view.Pose{Kind: sim.Panda, Owner: seat, Action: sim.Idle, Tick: shell.Ticks(s.age), FacesLeft: seat == 1}
	ready := s.State.Ready[seat] && s.State.Together
	if s.IsBest || ready || last.Over && (last.Winner == seat || last.Mode == sim.Tutorial) {
		panda.Action = sim.Cheering
	}
	panda.Draw(c, top.Add(canvas.Pt(0, 128)), 1.2)
	style := canvas.TextStyle{Size: widget.Normal, Color: view.SeatColor(seat), Align: canvas.Center, MaxWidth: 250}
	c.Text(s.Names(s.Result.Setup.Names)[seat], top.Add(canvas.Pt(0, 146)), style)
	gauges := last.Players[seat]
	note := shell.Counted(gauges.Rewinds, "rewind")
	if last.Mode != sim.Versus {
		note = shell.Counted(gauges.Kills, "slime") + ", " + note
	}
	style.Size, style.Color = widget.Small, canvas.Muted
	if ready {
		note, style.Color = "✔ wants a rematch", canvas.Green
	}
	c.Text(note, top.Add(canvas.Pt(0, 174)), style)
}
