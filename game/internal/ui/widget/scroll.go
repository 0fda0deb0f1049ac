package widget

import (
	"math"

	"backpaw/game/internal/show/canvas"
)

// Scroll is a window of some rows onto a longer list.
type Scroll struct {
	Top      int // the first row in view
	dragging bool
}

// Follow moves the window as the player asks; call it before [Form.Begin]. The
// focus is on that of the rows in view, or on none if negative. It stays in its
// place while the rows move beneath it.
func (s *Scroll) Follow(ui *UI, rows, inView, focus int) {
	nav, last := &ui.Nav, max(rows-inView, 0)
	switch {
	case nav.Y < 0 && focus == 0 && s.Top > 0, nav.Y > 0 && focus == inView-1 && s.Top < last:
		s.Top, nav.Y = s.Top+nav.Y, 0
		ui.Cue(Moved)
	case nav.Home:
		s.Top = 0
	case nav.End:
		s.Top = last
	}
	s.Top = min(max(s.Top+nav.Scroll+nav.Page*inView, 0), last)
}

// Bar draws how far the list has come, and lets the mouse drag it.
func (s *Scroll) Bar(ui *UI, c canvas.Canvas, track canvas.Rect, rows, inView int) {
	last := float64(rows - inView)
	if last <= 0 {
		return
	}
	thumb := track
	thumb.H = max(40, track.H*float64(inView)/float64(rows))
	if ui.Clicked(track.Inset(-8)) || s.dragging {
		s.Top = int(math.Round(last * canvas.Clamp((ui.Pointer.Y-track.Y-thumb.H/2)/(track.H-thumb.H))))
		s.dragging = ui.Nav.Mouse.Down
	}
	thumb.Y += (track.H - thumb.H) * float64(s.Top) / last
	c.Box(track, track.W/2, canvas.Trough)
	c.Box(thumb, track.W/2, canvas.Muted)
}
