package roster

import (
	"math"
	"strings"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/widget"
)

// The heights of a seat's two looks.
const (
	CardHeight = 128
	SlimHeight = 64
)

// Draw draws the seat as a card or, in a low place, slim. Glow is how far it has the focus.
func (s Seat) Draw(c canvas.Canvas, place canvas.Rect, glow float64) {
	c.Box(place, 16, canvas.Ink.Mix(canvas.Trough, 0.5).Alpha(0.93))
	if glow > 0.01 {
		c.Border(place.Inset(-5), 20, 4, canvas.Gold.Alpha(glow))
	}
	if !s.IsTaken() {
		s.drawVacancy(c, place)
		return
	}
	color := view.SeatColor(s.Seat)
	c.Box(place, 16, color.Alpha(0.1))
	c.Border(place, 16, 3, color)
	if place.H < CardHeight {
		s.drawSlim(c, place)
	} else {
		s.drawCard(c, place)
	}
}

func (s Seat) drawVacancy(c canvas.Canvas, place canvas.Rect) {
	name, note := s.vacancy()
	style := canvas.TextStyle{Size: widget.Small, Color: canvas.Muted.Alpha(0.7), Align: canvas.Center, MaxWidth: place.W - 16}
	if int(s.Seat) < s.State.Seats {
		style.Color = view.SeatColor(s.Seat)
		c.Border(place, 16, 2, style.Color.Alpha(0.4))
	} else if s.CanAddBot() {
		note = "+ Add a bot"
	}
	if note == "" {
		c.Text(name, place.Center(), style)
		return
	}
	c.Text(name, place.Center().Add(canvas.Pt(0, -11)), style)
	style.Size, style.Color = 15, canvas.Muted
	c.Text(note, place.Center().Add(canvas.Pt(0, 12)), style)
}

func (s Seat) drawCard(c canvas.Canvas, card canvas.Rect) {
	s.pose().Draw(c, canvas.Pt(card.X+52, card.Bottom()-16), 1.1)
	left, width := card.X+102, card.W-112
	view.DrawBadge(c, canvas.Pt(card.X+18, card.Y+18), 16, s.Seat)
	s.drawName(c, canvas.Pt(left, card.Y+26), 20, width)
	if bubble := s.Bubble(s.Seat); bubble.Shows() {
		bubble.Draw(c, canvas.Pt(left-10, card.Y+62), false, s.ViewOptions())
	} else {
		s.drawRole(c, canvas.Pt(left, card.Y+52), 15, width)
		s.drawTally(c, canvas.Pt(left, card.Y+75), 15, width)
	}
	if s.State.Choice.InTeams(s.State.Seats) {
		drawTag(c, canvas.Pt(card.Center().X, card.Y), strings.ToUpper(view.TeamName(s.Seat)), view.SeatColor(s.Seat%2))
	}
	mark := canvas.Pt(left+10, card.Y+103)
	if s.isReady() {
		drawReadyMark(c, mark)
		c.Text("Ready", mark.Add(canvas.Pt(18, 0)), canvas.TextStyle{Size: widget.Small, Color: canvas.Green})
	} else if s.HasPerson(s.Seat) && !s.place().Hosts {
		c.Ring(mark, 9, 2, canvas.Muted.Alpha(0.5))
		c.Text("Not ready", mark.Add(canvas.Pt(18, 0)), canvas.TextStyle{Size: 15, Color: canvas.Muted.Alpha(0.7)})
	}
}

func (s Seat) drawSlim(c canvas.Canvas, place canvas.Rect) {
	s.pose().Draw(c, canvas.Pt(place.X+30, place.Bottom()-7), 0.58)
	left, width := place.X+58, place.W-92
	switch bubble := s.Bubble(s.Seat); {
	case bubble.Shows():
		bubble.Draw(c, canvas.Pt(left-4, place.Center().Y), false, s.ViewOptions())
	case s.hasTally():
		s.drawName(c, canvas.Pt(left, place.Y+16), widget.Small, width)
		s.drawRole(c, canvas.Pt(left, place.Y+33), 13, width)
		s.drawTally(c, canvas.Pt(left, place.Y+49), 13, width)
	default:
		s.drawName(c, canvas.Pt(left, place.Y+22), widget.Small, width)
		s.drawRole(c, canvas.Pt(left, place.Y+43), 14, width)
	}
	if mark := canvas.Pt(place.Right()-22, place.Center().Y); s.isReady() {
		drawReadyMark(c, mark)
	} else if s.HasPerson(s.Seat) && (!s.place().Hosts || s.VotesOnRematch()) {
		c.Ring(mark, 9, 2, canvas.Muted.Alpha(0.5))
	}
}

// drawName shrinks a long name somewhat, before it cuts it.
func (s Seat) drawName(c canvas.Canvas, left canvas.Point, size, width float64) {
	name := s.State.Names[s.Seat]
	size = max(min(size, math.Floor(size*width/canvas.TextWidth(name, size))), 14)
	c.Text(name, left, canvas.TextStyle{Size: size, Color: view.SeatColor(s.Seat), MaxWidth: width})
}

func drawReadyMark(c canvas.Canvas, center canvas.Point) {
	c.Circle(center, 11, canvas.Green)
	c.Text("✔", center, canvas.TextStyle{Size: 14, Color: canvas.Ink, Align: canvas.Center})
}

func drawTag(c canvas.Canvas, center canvas.Point, text string, color canvas.Color) {
	tag := canvas.Around(center, canvas.TextWidth(text, 13)+22, 19)
	c.Box(tag, 9, color)
	c.Text(text, center, canvas.TextStyle{Size: 13, Color: canvas.Ink, Align: canvas.Center})
}

// DrawStrip draws the table's seats, slim and centred, with the sidelines beneath.
func DrawStrip(s *session.Session, c canvas.Canvas, y float64) {
	width := 284 * float64(s.State.Seats)
	row := canvas.XYWH((canvas.Width-width)/2, y, width, SlimHeight)
	for seat := range sim.Seat(s.State.Seats) {
		Seat{s, seat}.Draw(c, widget.Column(row, int(seat), s.State.Seats), 0)
	}
	ShowSidelines(s, c, canvas.XYWH(72, row.Bottom()+8, canvas.Width-144, SidelineHeight))
}
