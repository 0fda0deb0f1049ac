package play

import (
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/screens/settings"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

func (s *MatchScreen) setMenu(open bool) {
	s.menuOpen, s.hintOpen = open, false
	s.menu.Focus("") // the first
	s.Room.Pause(open)
}

// showMenu shows the menu over a match, beside how to play.
func (s *MatchScreen) showMenu(ui *widget.UI, c canvas.Canvas) {
	c.Box(c.Bounds(), 0, canvas.Ink.Alpha(0.45))
	s.menu.Begin(ui, c)
	heading := "Paused"
	if s.State.Role != room.Offline {
		heading = "The match goes on"
	}
	widget.Panel(c, canvas.XYWH(30, 104, 384, 520))
	widget.Centered(c, heading, canvas.Pt(222, 148), widget.Large, canvas.Fur)
	rows := widget.Rows{Place: canvas.XYWH(54, 188, 336, 52), Gap: 8}
	if s.inStage() && s.picture.Online { // which has a row more
		rows.Place.H, rows.Gap = 48, 6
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
		s.menu.Note("Show or hide ping, loss, delay and rollbacks. F3 does this too.")
	}
	switch {
	case s.inStage() && s.Leads():
		if s.menu.Button(rows.Next(), "Map") {
			s.ToMap()
		}
		s.menu.Note("Give this try up, and pick another stage.")
	case s.State.Role != room.Watching && (!s.inStage() || !s.State.Together):
		if s.menu.Button(rows.Next(), "End the match") {
			s.Room.EndMatch()
		}
		s.menu.Note("Go to the results, and perhaps a rematch. The replay is kept.")
	}
	leave := s.menu.Button(rows.Next(), "Leave")
	if !s.inStage() {
		s.menu.Note("Go back to the menus, with no results or rematch. The replay is kept.")
	}
	if s.State.Role != room.Offline && s.State.Together {
		s.DrawConnection(c, canvas.XYWH(54, 536, 336, 64))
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

func (s *MatchScreen) codesButton() widget.Action {
	if s.State.Role == room.Hosting {
		return widget.Action{Label: "Invite", Note: "For a friend who was cut off, or one who wants to watch.", Do: s.OpenCodes}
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
