package menu

import (
	"fmt"
	"strings"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
)

// lobbyScreen is where the host picks the match, and the others see it picked.
type lobbyScreen struct {
	*visit
	form    widget.Form
	picker  *picker // the host's only
	preview preview
}

func newLobbyScreen(v *visit) *lobbyScreen {
	s := &lobbyScreen{visit: v}
	if v.state.Role == room.Hosting {
		s.picker = v.newPicker()
		s.picker.choice = v.state.Choice
		if last := s.picker.arenas.picked(); last.err != nil || last.arena.Hash() != v.state.Choice.Arena.Hash() {
			s.picker.arenas.pickArena(v.state.Choice.Arena)
		}
	}
	return s
}

func (*lobbyScreen) Title() string { return "Lobby" }

func (s *lobbyScreen) Show(ui *widget.UI, c canvas.Canvas) {
	s.form.Begin(ui, c)
	widget.Heading(c, "Lobby")
	widget.Panel(c, lobbyPanel)
	if s.picker != nil {
		s.showHostSide(c)
	} else {
		s.showGuestSide(c)
	}
	cards := [sim.MaxSeats]seatCard{{s.state.Names[match.HostSeat], "host"}, {s.state.Names[match.GuestSeat], "guest"}}
	if s.state.Seat != sim.Nobody {
		cards[s.state.Seat].note = "you"
	}
	drawSeats(c, ui.Clock, cards)
	s.drawConnection(c, canvas.XYWH(lobbyStart.X, 572, lobbyStart.W, 64))
	if s.form.Footer("Leave") {
		s.leave()
	}
}

func (s *lobbyScreen) showHostSide(c canvas.Canvas) {
	start, rows := s.form.Button(lobbyStart, "Start"), lobbyRows
	changed := s.picker.rows(&s.form, &rows, true)
	choice, err := s.picker.picked()
	switch {
	case start && err != nil:
		s.ui.Warn("This map can't be played; pick another arena.")
	case start:
		s.rememberPick(s.picker)
		s.room.Start()
	case changed && err == nil:
		s.room.Choose(choice)
	}
	rows.Place.Y += 10
	row := rows.Next()
	if s.form.Button(widget.Column(row, 0, 2), "Turn away") {
		s.room.TurnAway()
	}
	s.form.Note("Not who you expected? Free the seat, and go on waiting.")
	if s.form.Button(widget.Column(row, 1, 2), "Copy invite") && len(s.state.Invites) > 0 {
		s.ui.Copy("invite", s.state.Invites[0])
	}
	s.form.Note("Up to eight others can watch with it.")
	s.preview.draw(s.app, c, lobbyPreview, s.picker.arenas.picked())
}

func (s *lobbyScreen) showGuestSide(c canvas.Canvas) {
	c.Text(s.partnerName()+" picks the match", canvas.Pt(lobbyStart.Center().X, lobbyStart.Y+18),
		canvas.TextStyle{Size: widget.Normal, Color: canvas.Fur, Align: canvas.Center, MaxWidth: lobbyStart.W})
	widget.Spinner(c, canvas.Pt(lobbyStart.Center().X, lobbyStart.Y+58), s.ui.Clock)
	rows := lobbyRows
	describeChoice(c, &rows, s.state.Choice)
	if mode := s.state.Choice.Mode; int(mode) < len(modeOptions) {
		widget.Paragraph(c, modeOptions[mode].note, canvas.XYWH(rows.Place.X, rows.Place.Y+24, rows.Place.W, 80),
			canvas.TextStyle{Size: widget.Small, Color: canvas.Gold, Align: canvas.Center})
	}
	if arena := s.state.Choice.Arena; arena != nil {
		s.preview.draw(s.app, c, lobbyPreview, &arenaEntry{arena: arena})
	}
}

// drawConnection shows the ping as signal bars and a number, and the path.
func (v *visit) drawConnection(c canvas.Canvas, place canvas.Rect) {
	ping := v.state.Ping.Milliseconds()
	c.Box(place, 14, canvas.Trough.Alpha(0.5))
	for i, most := range [...]int64{2000, 400, 200, 80} {
		color, height := canvas.Green, 12+7*float64(i)
		if ping > most {
			color = canvas.Ink
		}
		c.Box(canvas.XYWH(place.X+20+11*float64(i), place.Bottom()-15-height, 8, height), 2, color)
	}
	facts := []string{fmt.Sprintf("Ping %d ms", ping)}
	if v.state.Spectators > 0 {
		facts = append(facts, fmt.Sprintf("%d watching", v.state.Spectators))
	}
	style := canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, MaxWidth: place.W - 100}
	c.Text(strings.Join(facts, "  •  "), canvas.Pt(place.X+80, place.Y+21), style)
	style.Size, style.Color = 15, canvas.Muted
	c.Text("Path: "+v.state.Path, canvas.Pt(place.X+80, place.Y+44), style)
}
