// Package medals draws a stage's three medals, for the map and the results.
package medals

import (
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/show/canvas"
)

// All is the medals, in the order in which they are shown.
var All = [...]quest.Medals{quest.Cleared, quest.UnderPar, quest.FeatDone}

// radius is that of the sprites.
const radius = 20

var looks = map[quest.Medals]struct{ earned, missing *canvas.Sprite }{
	quest.Cleared:  {earned(canvas.Gold, paintPaw), missing(paintPaw)},
	quest.UnderPar: {earned(0x9fe0ffff, paintWatch), missing(paintWatch)},
	quest.FeatDone: {earned(0xffa3b5ff, paintStar), missing(paintStar)},
}

// Draw draws one medal of some radius if it is among those held, and else the place for it.
func Draw(c canvas.Canvas, center canvas.Point, size float64, medal, held quest.Medals) {
	Stamp(c, center, size, 1, medal, held)
}

// Stamp is Draw for a medal that is swollen by a factor for a moment.
func Stamp(c canvas.Canvas, center canvas.Point, size, swell float64, medal, held quest.Medals) {
	sprite := looks[medal].missing
	if held&medal != 0 {
		sprite = looks[medal].earned
	}
	c.Zoom(center, size/radius).Sprite(sprite, canvas.At(canvas.Point{}).Scale(swell, swell), canvas.White)
}

type emblem func(*canvas.Painter, canvas.Color)

func disc(y, r float64) *canvas.Path { return canvas.Oval(canvas.Pt(0, y), r, r) }

func sprite(paint func(*canvas.Painter)) *canvas.Sprite {
	return &canvas.Sprite{Bounds: canvas.XYWH(-24, -24, 48, 48), Paint: paint}
}

func earned(metal canvas.Color, paint emblem) *canvas.Sprite {
	return sprite(func(p *canvas.Painter) {
		p.Fill(disc(0, radius+2.5), canvas.Ink)
		p.Fill(disc(0, radius), metal.Mix(canvas.Ink, 0.28))
		p.Shade(disc(-1, radius-2), canvas.Vertical(canvas.Stop{At: -radius, Color: metal.Mix(canvas.White, 0.6)}, canvas.Stop{At: 4, Color: metal}))
		paint(p, metal.Mix(canvas.Ink, 0.72))
	})
}

func missing(paint emblem) *canvas.Sprite {
	return sprite(func(p *canvas.Painter) {
		p.Fill(disc(0, radius+1), canvas.Trough)
		p.Fill(disc(0, radius-2), canvas.Ink)
		paint(p, canvas.Trough.Mix(canvas.Muted, 0.15))
	})
}

func paintPaw(p *canvas.Painter, color canvas.Color) {
	p.Fill(canvas.Oval(canvas.Pt(0, 4), 7, 5.5), color)
	for _, toe := range []canvas.Point{{X: -9, Y: -2.5}, {X: -3.6, Y: -7.5}, {X: 3.6, Y: -7.5}, {X: 9, Y: -2.5}} {
		p.Fill(canvas.Oval(toe, 2.8, 3.4), color)
	}
}

func paintWatch(p *canvas.Painter, color canvas.Color) {
	p.Stroke(disc(1, 9.5), 2.8, color)
	p.Stroke(canvas.From(0, 1).Line(4, -3.5).Move(-3, -12.5).Line(3, -12.5), 2.8, color)
}

func paintStar(p *canvas.Painter, color canvas.Color) {
	star := new(canvas.Path)
	for i := range 10 {
		at := canvas.Polar(12.5-7*float64(i%2), float64(i)/10-0.25)
		star.Line(at.X, at.Y)
	}
	p.Fill(star, color)
}
