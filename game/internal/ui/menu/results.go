package menu

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
	"backpaw/rewind"
)

// settleTime is how long a menu that interrupts play ignores the buttons, which
// the player is still hammering.
const settleTime = 900 * time.Millisecond

// recordScore keeps the last result if it is a best that people played for.
func (v *visit) recordScore() {
	result, takenOver := v.result, v.options.Resume != nil
	v.isBest, v.options.Resume = false, nil
	if result.Setup.World.Rules.Mode != sim.Coop || result.Outcome == replay.Desync || len(v.players()) == 0 || takenOver {
		return
	}
	arena := result.Setup.World.Arena
	score := store.Score{
		Arena: label.Clean(arena.Name, maxArenaRunes), Kills: result.Kills, Wave: int(result.Last.Wave), Ticks: int(result.Ticks),
		Players: result.Setup.Names[:result.Setup.World.Rules.Players], Date: time.Now(),
	}
	if v.isBest = score.Kills > v.scores[arena.Hash()].Kills; v.isBest {
		v.scores[arena.Hash()] = score
		_, err := store.RecordScore(v.folders, arena.Hash(), score)
		v.warn(err)
	}
}

// resultsScreen sums a match up, while it spins back to its first tick behind.
type resultsScreen struct {
	*visit
	form  widget.Form
	age   time.Duration
	frame sim.Frame
}

func (s *resultsScreen) Title() string {
	if s.age < settleTime {
		return "Match over"
	}
	return "Results"
}

func (s *resultsScreen) Show(ui *widget.UI, c canvas.Canvas) {
	if s.age < settleTime {
		ui.Ignore()
	}
	s.age += ui.Elapsed
	s.sound.SetMusic(sound.MenuMusic)
	s.drawRecap(c)

	c = c.Fade(canvas.Clamp(2 * float64(s.age) / float64(settleTime)))
	headline, color := s.headline()
	widget.Centered(c, headline, canvas.Pt(canvas.Width/2, 62), widget.Huge, color)
	card := canvas.XYWH(230, 108, 820, 290)
	reason := s.reason()
	card.H += float64(len(canvas.Wrap(reason, widget.Small, card.W-60))*min(len(reason), 1)) * widget.Small * 1.4
	widget.Panel(c, card)
	s.drawScore(c, canvas.Pt(canvas.Width/2, card.Y))
	for seat := range sim.Seat(s.result.Setup.World.Rules.Players) {
		s.drawPlayer(c, seat, canvas.Pt(card.X+140+540*float64(seat), card.Y))
	}
	if s.result.Setup.World.Rules.Players == 1 {
		slime := view.Pose{Kind: sim.Hopper, Owner: 0, Action: sim.Idle, Tick: ticksOf(s.age)}
		slime.Draw(c, canvas.Pt(card.Right()-140, card.Y+140), 2)
	}
	widget.Paragraph(c, reason, canvas.XYWH(card.X+30, card.Y+200, card.W-60, card.H-288),
		canvas.TextStyle{Size: widget.Small, Color: canvas.Gold, Align: canvas.Center})

	s.form.Begin(ui, c)
	s.showButtons(canvas.XYWH(card.X+24, card.Bottom()-80, card.W-48, 58))
}

// reason says why the match was cut short, or else why there can be no rematch.
func (s *resultsScreen) reason() string {
	if s.result.Reason == "" && !s.state.Together {
		return "You are no longer connected to " + cmp.Or(s.partnerName(), "your friend") + "."
	}
	return label.Clean(s.result.Reason, 400)
}

// drawRecap plays the whole match backwards in a few seconds, over and over.
func (s *resultsScreen) drawRecap(c canvas.Canvas) {
	const hold, spin = 1.2, 7.0 // seconds
	recap := s.result.Recap
	if recap == nil || s.stage.view == nil || recap.Ticks() == 0 {
		s.showBackground(c)
		return
	}
	length := min(spin, float64(recap.Ticks())/sim.TickRate)
	done := canvas.Clamp((math.Mod(s.age.Seconds(), hold+length+hold) - hold) / length)
	tick := rewind.Tick(float64(recap.Ticks()) * (1 + math.Cos(done*math.Pi)) / 2)
	recap.Frame(tick, &s.frame)
	s.stage.view.Draw(c, view.Scene{Frame: &s.frame, Blend: 1, Elapsed: s.ui.Elapsed, Options: s.viewOptions(), HideHUD: true})
	c.Text("◀◀ "+replay.Clock(tick), canvas.Pt(28, 40), canvas.TextStyle{Size: widget.Large, Color: canvas.Gold, Outlined: true})
}

func (s *resultsScreen) headline() (string, canvas.Color) {
	last := &s.result.Last
	switch {
	case s.result.Outcome == replay.Desync:
		return "The two games disagreed", canvas.Red
	case s.result.Outcome == replay.Timeout:
		return "The connection was lost", canvas.Red
	case s.isBest:
		return "★ New best! ★", canvas.Gold
	case last.Over && last.Mode == sim.Tutorial:
		return "You are ready!", canvas.Gold
	case last.Over && last.Mode == sim.Versus && last.Winner != sim.Nobody:
		return s.shownNames(s.result.Setup.Names)[last.Winner] + " wins!", view.SeatColor(last.Winner)
	case last.Over && last.Mode == sim.Coop:
		return "Slimed!", canvas.Green
	}
	return "Match over", canvas.Fur
}

func (s *resultsScreen) drawScore(c canvas.Canvas, top canvas.Point) {
	last := &s.result.Last
	tally := float64(s.result.Kills) * canvas.Clamp(float64(s.age)/float64(settleTime))
	score, unit := strconv.Itoa(int(tally)), "slimes popped"
	if int(tally) == 1 {
		unit = "slime popped"
	}
	facts := fmt.Sprintf("Wave %d  •  %s", max(last.Wave, 1), replay.Clock(s.result.Ticks))
	if last.Mode == sim.Versus {
		score, unit = fmt.Sprintf("%d : %d", last.Players[0].Rounds, last.Players[1].Rounds), "rounds"
	}
	if last.Mode == sim.Versus || last.Mode == sim.Tutorial {
		facts = replay.Clock(s.result.Ticks)
	}
	widget.Centered(c, score, top.Add(canvas.Pt(0, 66)), 96, canvas.Fur)
	widget.Centered(c, unit, top.Add(canvas.Pt(0, 122)), widget.Small, canvas.Muted)
	widget.Centered(c, facts, top.Add(canvas.Pt(0, 152)), widget.Normal, canvas.Fur)
	if last.Mode == sim.Coop && s.stage.best > 0 {
		text := fmt.Sprintf("Best: %d", s.stage.best)
		if s.isBest {
			text = fmt.Sprintf("It was %d", s.stage.best)
		}
		widget.Centered(c, text, top.Add(canvas.Pt(0, 182)), widget.Small, canvas.Gold)
	}
}

func (s *resultsScreen) drawPlayer(c canvas.Canvas, seat sim.Seat, top canvas.Point) {
	last := &s.result.Last
	panda := view.Pose{Kind: sim.Panda, Owner: seat, Action: sim.Idle, Tick: ticksOf(s.age), FacesLeft: seat == 1}
	ready := s.state.Ready[seat] && s.state.Together
	if s.isBest || ready || last.Over && (last.Winner == seat || last.Mode == sim.Tutorial) {
		panda.Action = sim.Cheering
	}
	panda.Draw(c, top.Add(canvas.Pt(0, 128)), 1.2)
	style := canvas.TextStyle{Size: widget.Normal, Color: view.SeatColor(seat), Align: canvas.Center, MaxWidth: 250}
	c.Text(s.shownNames(s.result.Setup.Names)[seat], top.Add(canvas.Pt(0, 146)), style)
	gauges := last.Players[seat]
	note := counted(gauges.Rewinds, "rewind")
	if last.Mode != sim.Versus {
		note = counted(gauges.Kills, "slime") + ", " + note
	}
	style.Size, style.Color = widget.Small, canvas.Muted
	if ready {
		note, style.Color = "✔ wants a rematch", canvas.Green
	}
	c.Text(note, top.Add(canvas.Pt(0, 174)), style)
}

func counted(count int32, thing string) string {
	if count == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", count, thing)
}

type button struct {
	text, note string
	do         func()
}

func (s *resultsScreen) showButtons(row canvas.Rect) {
	buttons := s.waysOn()
	if path := s.result.ReplayPath; path != "" {
		buttons = append(buttons, button{"Replay", "Watch it again, or take over from any moment.", func() { s.openReplay(path) }})
	}
	buttons = append(buttons, button{"Leave", "", s.leaveForTitle})
	var chosen func()
	for i, b := range buttons {
		if s.form.Button(widget.Column(row, i, len(buttons)), b.text) {
			chosen = b.do
		}
		s.form.Note(b.note)
	}
	if s.form.Footer("Leave") {
		chosen = s.leaveForTitle
	}
	if chosen != nil {
		chosen()
	}
}

func (s *resultsScreen) leaveForTitle() { s.popTo(1) }

// waysOn returns the buttons that lead to another match.
func (s *resultsScreen) waysOn() []button {
	const changeNote = "Pick another arena or mode."
	toSetup := func() {
		s.leaveForTitle()
		s.openSetup()
	}
	rematch := button{"Rematch", "The same again.", s.room.Rematch}
	if s.state.Role != room.Offline {
		rematch.note = "It starts when you have both chosen it."
	}
	switch role := s.state.Role; {
	case role == room.Offline && s.result.Last.Mode == sim.Tutorial:
		return []button{{"Play", "Take on the waves.", toSetup}, {"Again", "Go through the tutorial again.", s.room.Rematch}}
	case role == room.Offline:
		return []button{rematch, {"Change", changeNote, toSetup}}
	case role == room.Hosting && s.state.Together:
		return []button{rematch, {"Lobby", changeNote, s.room.ToLobby}}
	case role == room.Hosting:
		return []button{{"Invite again", "Your friend has left. Wait for them, or for another.", s.room.ToLobby}}
	case role == room.Visiting && s.state.Together:
		return []button{rematch}
	case role == room.Watching && s.state.Together:
		return []button{{"Keep watching", "The next match will show by itself.", func() {}}}
	}
	return nil
}
