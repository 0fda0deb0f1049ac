package session

import (
	"fmt"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
)

// DrawConnection shows the ping as signal bars and a number, and the path.
func (s *Session) DrawConnection(c canvas.Canvas, place canvas.Rect) {
	ping := s.State.Ping.Milliseconds()
	c.Box(place, 14, canvas.Trough.Alpha(0.5))
	for i, most := range [...]int64{2000, 400, 200, 80} {
		color, height := canvas.Green, 12+7*float64(i)
		if ping > most {
			color = canvas.Ink
		}
		c.Box(canvas.XYWH(place.X+20+11*float64(i), place.Bottom()-15-height, 8, height), 2, color)
	}
	style := canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, MaxWidth: place.W - 100}
	c.Text(fmt.Sprintf("Ping %d ms", ping), canvas.Pt(place.X+80, place.Y+21), style)
	style.Size, style.Color = 15, canvas.Muted
	c.Text("Path: "+s.State.Path, canvas.Pt(place.X+80, place.Y+44), style)
}
