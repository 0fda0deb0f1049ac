package scenery

import "backpaw/game/internal/show/canvas"

// summit is a peak above a sea of cloud, just before sunrise.
var summit = Theme{
	Name:       "summit",
	Motes:      Motes{Part: "dot", Color: 0xffffff80, Drift: canvas.Pt(-90, 12), Size: 0.28, Count: 34},
	background: paintSummit,
	rock:       0x352e48ff, grain: 0x453c5aff, top: 0xf2dfe4ff, shine: canvas.White,
	pattern: strata, fringe: icicles, ornament: cairn,
}

func paintSummit(b brush) {
	b.sky(stop(0, 0x121a38ff), stop(200, 0x2f3c66ff), stop(340, 0x6a5f84ff), stop(430, 0xe0a48cff))
	b.stars(260)
	b.glow(640, 430, 380, 0xffd8a890)
	b.disc(640, 440, 58, 0xfff0d0ff)
	b.cloud(300, 250, 280, 0x7a6c9060)
	b.cloud(1010, 200, 230, 0x6a648c60)
	b.billows(446, 26, 0xa88c9cff, 0x7c7094ff)
	b.crag(190, 250, 0x474c74ff, 0xb8a4bcff)
	b.pagoda(1090, 306, 44, 3, 0x474c74ff, 0xffd590c0)
	b.crag(1090, 290, 0x474c74ff, 0xb8a4bcff)
	b.crag(900, 385, 0x565880ff, 0xc8acbcff)
	b.billows(520, 38, 0x77709aff, 0x5a5a84ff)
	b.billows(600, 52, 0x545680ff, 0x40456cff)
	b.pennants(canvas.Pt(-20, 170), canvas.Pt(470, -20))
	b.pennants(canvas.Pt(810, -20), canvas.Pt(1300, 170))
}

// billows fills all below a height with cloud, in puffs of about a radius.
func (b brush) billows(y, radius float64, lit, deep canvas.Color) {
	shade := canvas.Vertical(stop(y-radius, lit), stop(y+3*radius, deep))
	for x := range b.across(1.5 * radius) {
		size := radius * b.between(0.8, 1.5)
		b.Shade(canvas.Oval(canvas.Pt(x, y+0.4*radius), 1.3*size, 0.8*size), shade)
	}
	b.Shade(canvas.Rounded(canvas.XYWH(b.area.X, y+0.4*radius, b.area.W, max(b.area.Bottom()-y, 1)), 0), shade)
}

// crag paints a mountain from its tip, with snow on the side that faces the sun.
func (b brush) crag(x, y float64, rock, snow canvas.Color) {
	place := canvas.At(canvas.Pt(x, y))
	if x > canvas.Width/2 {
		place = place.Scale(-1, 1)
	}
	b.Fill(canvas.From(-270, 330).Line(-120, 110).Line(-84, 124).Line(0, 0).Line(70, 96).Line(104, 110).Line(250, 330).Placed(place), rock)
	b.Fill(canvas.From(0, 0).Line(70, 96).Line(104, 110).Line(136, 158).Line(84, 130).Line(66, 150).Line(36, 92).
		Line(14, 116).Line(6, 56).Line(-30, 70).Line(-18, 27).Placed(place), snow)
}

// pennants hangs a string of faded flags between two points.
func (b brush) pennants(from, to canvas.Point) {
	cloths := [...]canvas.Color{0x8c6478ff, 0x9c8c78ff, 0x58708cff, 0x8c88a4ff}
	sag := from.Toward(to, 0.5).Add(canvas.Pt(0, 90))
	along := func(share float64) canvas.Point { return from.Toward(sag, share).Toward(sag.Toward(to, share), share) }
	b.Stroke(canvas.From(from.X, from.Y).Quad(sag.X, sag.Y, to.X, to.Y), 2, 0x0e142cff)
	for i := range 14 {
		left, right := along(float64(i)/14), along((float64(i)+0.7)/14)
		tip := left.Toward(right, 0.5).Add(canvas.Pt(-b.between(4, 12), 28))
		b.Fill(canvas.From(left.X, left.Y).Line(right.X, right.Y).Line(tip.X, tip.Y), cloths[i%len(cloths)])
	}
}

// cairn is a few stones on each other, or a drift of snow.
func cairn(b brush, foot canvas.Point) {
	if b.dice.IntN(3) > 0 {
		b.Fill(canvas.Oval(foot, b.between(8, 16), 4), 0xd8c8d8ff)
		return
	}
	for stone := 0.0; stone < 3; stone++ {
		b.Fill(canvas.Oval(foot.Add(canvas.Pt(b.between(-1, 1), -2-6*stone)), 8-2*stone, 3.6), 0x8c88a4ff)
	}
}
