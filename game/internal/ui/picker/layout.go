package picker

import (
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

// The layout that the offline setup and the online lobby share.
var (
	Panel        = canvas.XYWH(50, 104, 1180, 556)
	PreviewPlace = canvas.XYWH(80, 132, 560, 315)
	SeatsPlace   = canvas.XYWH(76, 470, 568, 166)
	StartPlace   = canvas.XYWH(672, 126, 532, 68)
	RowsPlace    = widget.Rows{Place: canvas.XYWH(672, 208, 532, 54), Gap: 8}
)

// SeatCard is who sits in a seat. With no name, nobody does.
type SeatCard struct{ Name, Note string }

// DrawSeats shows who plays.
func DrawSeats(c canvas.Canvas, clock time.Duration, cards ...SeatCard) {
	for i, card := range cards {
		place, seat := widget.Column(SeatsPlace, i, len(cards)), sim.Seat(i)
		c.Box(place, 16, canvas.Trough.Alpha(0.5))
		if card.Name == "" {
			c.Text("Empty seat", place.Center(), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted.Alpha(0.6), Align: canvas.Center})
			continue
		}
		c.Border(place, 16, 3, view.SeatColor(seat))
		panda := view.Pose{Kind: sim.Panda, Owner: seat, Action: sim.Idle, Tick: shell.Ticks(clock) + 20*float64(i), FacesLeft: 2*i >= len(cards)}
		panda.Draw(c, canvas.Pt(place.Center().X, place.Y+106), 1.2)
		style := canvas.TextStyle{Size: 20, Color: view.SeatColor(seat), Align: canvas.Center, MaxWidth: place.W - 12}
		c.Text(card.Name, canvas.Pt(place.Center().X, place.Y+123), style)
		style.Size, style.Color = 15, canvas.Muted
		c.Text(card.Note, canvas.Pt(place.Center().X, place.Y+147), style)
	}
}
