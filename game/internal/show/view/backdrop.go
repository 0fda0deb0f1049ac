package view

import (
	"math"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view/scenery"
)

// backdrop is a theme's living background.
type backdrop struct {
	theme *scenery.Theme
	layer *canvas.Layer
	clock float64 // seconds
}

func newBackdrop(theme *scenery.Theme) *backdrop {
	return &backdrop{theme: theme, layer: theme.Background()}
}

func (b *backdrop) draw(c canvas.Canvas, waves [canvas.MaxRipples]canvas.Ripple) {
	c.RippledLayer(b.layer, c.Bounds(), waves)
	b.drawMotes(c, 1)
}

// drawMotes draws a share of the specks in the air.
func (b *backdrop) drawMotes(c canvas.Canvas, share float64) {
	motes, air := b.theme.Motes, c.Bounds().Inset(-40)
	sprite := characters().sign(motes.Part)
	for i := range int(share * float64(motes.Count)) {
		// Multiples of irrational numbers spread evenly, and need no memory.
		n := float64(i)
		across, down, whim := fraction(n*0.7549+n*n*0.013), fraction(n*0.5698), fraction(n*0.618)
		drift := motes.Drift.Mul(b.clock * (0.6 + 0.8*whim))
		sway := canvas.Pt(26*math.Sin(b.clock*(0.3+0.4*whim)+n), 14*math.Sin(b.clock*(0.8-0.4*whim)+2*n))
		at := canvas.Pt(air.X+air.W*fraction(across+drift.X/air.W), air.Y+air.H*fraction(down+drift.Y/air.H))
		if motes.Drift == (canvas.Point{}) {
			at.Y = canvas.Lerp(300, 620, down) // what only hovers keeps near the ground
		}
		size := motes.Size * (0.7 + 0.6*whim)
		place := canvas.At(at.Add(sway)).Turn(sway.X/90+whim).Scale(size, size)
		c.Sprite(sprite, place, motes.Color.Alpha(0.7+0.3*math.Sin(2*b.clock+5*n)))
	}
}
