package scenery

import "backpaw/game/internal/show/canvas"

// ruins is a fallen city in a rainy forest, where a stone panda still keeps watch.
var ruins = Theme{
	Name:       "ruins",
	Motes:      Motes{Part: "petal", Color: 0xa8c48ca0, Drift: canvas.Pt(-22, 30), Size: 0.9, Count: 24},
	background: paintRuins,
	rock:       0x46484aff, grain: 0x585c5aff, top: 0x5f8f6cff, shine: 0xa8cf9cff,
	pattern: bricks, fringe: drips, ornament: fern,
}

func paintRuins(b brush) {
	b.sky(stop(0, 0x16242cff), stop(220, 0x33494cff), stop(400, 0x527470ff), stop(500, 0xa8c0a8ff))
	b.glow(400, 150, 330, 0xd8f4e050)
	b.land(hills(430, 40, 480, 0.6), 0x4e645aff, 0x566a5aff)
	b.idol(860, 400, 150, 0x455a56ff, 0x394d4cff)
	for _, x := range []float64{250, 430, 570} {
		ray := canvas.From(x-30, b.area.Y).Line(x+30, b.area.Y).Line(x+330, 640).Line(x+190, 640)
		b.Shade(ray, canvas.Vertical(stop(0, 0xffeec024), stop(620, 0xffeec000)))
	}
	b.arcade(-330, 380, 6, 0x3c504cff)
	b.land(hills(560, 20, 380, 0.2), 0x344644ff, 0x2f403fff)
	for x := range b.across(190) {
		b.stump(x, b.between(440, 570), 34, 0x2b3b3cff)
	}
	b.land(hills(622, 10, 230, 0), 0x253436ff, 0x223032ff)
	for x := range b.across(90) {
		b.vine(x, b.between(30, 170), 0x1d3030ff)
	}
}

// idol paints the great stone head of a panda, sunk askew, from its middle.
func (b brush) idol(x, y, radius float64, stone, shadow canvas.Color) {
	place := canvas.At(canvas.Pt(x, y)).Turn(0.025).Scale(radius/100, radius/100)
	oval := func(x, y, rx, ry, turns float64, color canvas.Color) {
		b.Fill(canvas.Oval(canvas.Point{}, rx, ry).Placed(place.Move(canvas.Pt(x, y)).Turn(turns)), color)
	}
	oval(-72, -80, 36, 36, 0, shadow)
	oval(72, -80, 36, 36, 0, shadow)
	oval(0, 130, 130, 90, 0, shadow)
	oval(0, 0, 112, 96, 0, stone)
	oval(0, 36, 15, 9, 0, shadow)
	for _, side := range []float64{-1, 1} {
		oval(44*side, 2, 26, 33, -0.07*side, shadow)
		b.Stroke(canvas.From(32*side, 2).Quad(44*side, 13, 56*side, 2).Placed(place), 4, 0xd8cf9460)
	}
	b.Stroke(canvas.From(10, -96).Line(2, -66).Line(16, -48).Line(8, -28).Placed(place), 3, shadow)
}

// arcade paints a row of arches from its top left corner. The last is broken off.
func (b brush) arcade(x, y float64, arches int, color canvas.Color) {
	const span, pier = 130, 30
	for range arches {
		b.Fill(canvas.From(x, y).Line(x+span+1, y).Line(x+span+1, y+90).Cubic(x+span, y+15, x+pier, y+15, x+pier, y+90).
			Line(x+pier, 700).Line(x, 700), color)
		x += span
	}
	b.Fill(canvas.From(x, y).Line(x+48, y).Line(x+40, y+14).Line(x+62, y+34).Quad(x+pier, y+50, x+pier, y+90).
		Line(x+pier, 700).Line(x, 700), color)
}

// stump paints what is left of a column, up to a height.
func (b brush) stump(x, top, width float64, color canvas.Color) {
	half := width / 2
	b.Fill(canvas.From(x-half, 700).Line(x-half, top+b.between(0, 20)).Line(x-0.3*half, top).
		Line(x+0.2*half, top+b.between(8, 18)).Line(x+half, top+b.between(0, 26)).Line(x+half, 700), color)
}

// vine hangs a creeper from above, down to a height.
func (b brush) vine(x, end float64, color canvas.Color) {
	b.Stroke(canvas.From(x, b.area.Y).Line(x, end), 2.5, color)
	for y, side := end, 1.0; y > b.area.Y; y, side = y-b.between(11, 19), -side {
		b.leaf(canvas.Pt(x, y), b.between(20, 32), 0.25+side*b.between(0.1, 0.17), color)
	}
}

// fern is a fan of fronds, or a fallen stone.
func fern(b brush, foot canvas.Point) {
	if b.dice.IntN(3) == 0 {
		b.box(foot.X-8, foot.Y-8, b.between(12, 18), 10, 2, 0x646a66ff)
		return
	}
	for fan := -2.0; fan <= 2; fan++ {
		b.leaf(foot.Add(canvas.Pt(0, 3)), b.between(15, 22), -0.25+0.085*fan, 0x4f7d62ff)
	}
}
