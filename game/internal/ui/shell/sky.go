package shell

import (
	"math"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view/scenery"
	"backpaw/levels"
)

// Theme returns the look of that name.
func Theme(name string) *scenery.Theme { return scenery.For(&levels.Arena{Theme: name}) }

// DrawSky fills the screen with a theme's background. It is slow to paint, so all pages share it.
func (s *Shell) DrawSky(c canvas.Canvas, screen canvas.Rect, theme *scenery.Theme) {
	if s.skies[theme.Name] == nil {
		s.skies[theme.Name] = theme.Background()
	}
	c.Layer(s.skies[theme.Name], screen)

	motes, seconds := theme.Motes, s.UI.Clock.Seconds()
	for i := range motes.Count {
		n := float64(i)
		across, down := n*0.7549+motes.Drift.X*seconds/screen.W, n*0.5698+motes.Drift.Y*seconds/screen.H
		at := canvas.Pt(screen.X+screen.W*(across-math.Floor(across)), screen.Y+screen.H*(down-math.Floor(down)))
		at = at.Add(canvas.Pt(22*math.Sin(seconds*0.5+n), 12*math.Sin(seconds*0.7+2*n)))
		color := motes.Color.Alpha(0.6 + 0.4*math.Sin(2*seconds+5*n))
		c.Circle(at, 6, color.Alpha(0.2))
		c.Circle(at, 2.5, color)
	}
}
