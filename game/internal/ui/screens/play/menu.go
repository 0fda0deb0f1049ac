package play

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/roster"
	"backpaw/game/internal/ui/screens/settings"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

func (s *MatchScreen) setMenu(open bool) {
	s.menuOpen, s.hintOpen = open, false
	s.menu.Focus("") // the first
	if s.State.Role != room.Watching {
		s.Room.Pause(open)
	}
}

// showMenu shows the menu over a match, beside how to play.
func (s *MatchScreen) showMenu(ui *widget.UI, c canvas.Canvas) {
	c.Box(c.Bounds(), 0, canvas.Ink.Alpha(0.45))
	s.menu.Begin(ui, c)
	widget.Panel(c, canvas.XYWH(30, 104, 384, 520))
	rows := widget.Rows{Place: canvas.XYWH(54, 188, 336, 52), Gap: 8}
	if s.Online() {
		s.drawPauseStatus(c, canvas.XYWH(46, 120, 352, 88))
		rows = widget.Rows{Place: canvas.XYWH(54, 212, 336, 48), Gap: 5}
	} else {
		widget.Centered(c, "Paused", canvas.Pt(222, 148), widget.Large, canvas.Fur)
	}
	resume := s.menu.Button(rows.Next(), "Resume")
	if tools := s.stageButtons(); tools != nil {
		s.menu.Buttons(rows.Next(), tools...)
	}
	pages := []widget.Action{{Label: "Settings", Do: func() { settings.Open(s.Shell) }}}
	if s.HasCodes() {
		pages = append(pages, s.codesButton())
	}
	s.menu.Buttons(rows.Next(), pages...)
	if s.picture.Online {
		if s.menu.Button(rows.Next(), "Network graph") {
			s.showNet, resume = !s.showNet, true
		}
		s.menu.Note("Show or hide ping, loss, delay, rollbacks, and how late bodies are drawn. F3 does this too.")
	}
	if buttons := s.roleButton(); buttons != nil {
		s.menu.Buttons(rows.Next(), buttons...)
	}
	leave := s.menu.Button(rows.Next(), "Leave")
	if cost := s.CostOfLeaving(); cost != "" {
		s.menu.Note(cost)
	} else if !s.inStage() {
		s.menu.Note("Go back to the menus, with no results or rematch. The replay is kept.")
	}
	if s.Online() {
		roster.ShowSidelines(s.Session, c, canvas.XYWH(30, 630, 1220, roster.SidelineHeight))
	}
	if s.Online() && s.State.Together {
		s.DrawConnection(c, canvas.XYWH(54, 542, 336, 64))
	} else {
		resting := view.Pose{Kind: sim.Hopper, Owner: sim.Nobody, Action: sim.Idle, Tick: shell.Ticks(ui.Clock)}
		resting.Draw(c, canvas.Pt(222, 590), 1.3)
	}
	s.drawHowTo(c, canvas.XYWH(430, 104, 820, 520))
	s.drawStranded(c, canvas.Pt(canvas.Width/2, 60))

	if leave {
		if s.inStage() && s.State.Role == room.Offline {
			s.Room.GiveUpStage()
			s.PopTo(1)
		} else {
			s.Leave()
		}
	} else if s.menu.Footer("Resume") || resume || ui.Controls.AsksForMenu(s.Players()...) {
		s.setMenu(false)
	}
}

// roleButton returns what only this side's role may do, if anything.
func (s *MatchScreen) roleButton() []widget.Action {
	switch {
	case s.State.Role == room.Watching:
		return []widget.Action{roster.QueueButton(s.Session)}
	case s.inStage() && s.Leads():
		return []widget.Action{{Label: "Map", Note: "Give this try up, and pick another stage.", Do: s.ToMap}}
	case !s.CanEndMatch() || s.inStage() && s.State.Together:
		return nil
	case s.Online() && s.State.Together:
		return []widget.Action{{Label: "End the match", Note: "It ends for everyone, and you stay connected. The replay is kept.", Do: s.Room.EndMatch}}
	}
	return []widget.Action{{Label: "End the match", Note: "Go to the results, and perhaps a rematch. The replay is kept.", Do: s.Room.EndMatch}}
}

func (s *MatchScreen) codesButton() widget.Action {
	if s.State.ReplyCode == "" {
		return widget.Action{Label: "Invite", Note: "For a friend who was cut off, or one who wants to watch or take a bot's seat.", Do: s.OpenCodes}
	}
	return widget.Action{Label: "Reply code", Note: "Send it to the host, to get back in.", Do: s.OpenCodes}
}

func (s *MatchScreen) stageButtons() (buttons []widget.Action) {
	if s.canRestart() {
		restart := widget.Action{Label: "Restart", Note: "Start the stage again, at once.", Do: func() {
			s.setMenu(false)
			s.Restart()
		}}
		if !s.Leads() {
			restart.Note = "Ask the host to start the stage again."
		}
		buttons = append(buttons, restart)
	}
	if s.hasHint() {
		buttons = append(buttons, widget.Action{Label: "Hint", Note: "A nudge towards the idea. It costs no medal.", Do: s.openHint})
	}
	return buttons
}
