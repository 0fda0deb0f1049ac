package story

import "backpaw/game/internal/show/canvas"

// The things that only the story has.

func disc(x, y, radius float64) *canvas.Path { return canvas.Oval(canvas.Pt(x, y), radius, radius) }

func inked(p *canvas.Painter, path *canvas.Path, color canvas.Color) {
	p.Stroke(path, 8, canvas.Ink)
	p.Fill(path, color)
}

// tree stands on its origin.
var tree = &canvas.Sprite{Bounds: canvas.XYWH(-200, -410, 400, 416), Paint: func(p *canvas.Painter) {
	inked(p, canvas.From(-44, 0).Cubic(-14, -30, -10, -120, -70, -210).Line(-40, -220).Quad(-10, -180, 2, -160).
		Quad(20, -200, 56, -226).Line(76, -204).Cubic(14, -140, 20, -30, 48, 0).Close(), 0x8a5a48ff)
	p.Stroke(canvas.From(-6, -20).Quad(4, -70, -4, -116).Move(14, -40).Line(13, -70), 3, 0x6b4240ff)
	crown := [][3]float64{{-120, -245, 68}, {120, -240, 70}, {-62, -318, 76}, {60, -320, 78}, {0, -250, 74}}
	for _, leaves := range crown {
		p.Fill(disc(leaves[0], leaves[1], leaves[2]+4), canvas.Ink)
	}
	for shade, color := range []canvas.Color{0x24705fff, 0x2f8f76ff} {
		for _, leaves := range crown {
			p.Fill(disc(leaves[0]-4*float64(shade), leaves[1]-10*float64(shade), leaves[2]-13*float64(shade)), color)
		}
	}
}}

var greenPeach, ripePeach = peach(0xc8e690ff, 0x9cc860ff), peach(0xffd08aff, 0xff7d7dff)

func peach(light, blush canvas.Color) *canvas.Sprite {
	return &canvas.Sprite{Bounds: canvas.XYWH(-32, -42, 68, 76), Paint: func(p *canvas.Painter) {
		fruit := canvas.From(0, -19).Cubic(30, -34, 36, 16, 0, 27).Cubic(-36, 16, -30, -34, 0, -19)
		p.Stroke(fruit, 7, canvas.Ink)
		p.Shade(fruit, canvas.Radial(canvas.Pt(-10, -10), canvas.Stop{At: 4, Color: light}, canvas.Stop{At: 36, Color: blush}))
		p.Stroke(canvas.From(0, -18).Quad(9, 2, 2, 20), 2, blush.Mix(canvas.Ink, 0.3))
		leaf := canvas.From(0, -21).Quad(8, -40, 26, -32).Quad(16, -18, 0, -21)
		p.Stroke(leaf, 5, canvas.Ink)
		p.Fill(leaf, canvas.Green)
	}}
}

// clockTower has its dial at its origin, and no hands.
var clockTower = &canvas.Sprite{Bounds: canvas.XYWH(-112, -140, 224, 384), Paint: func(p *canvas.Painter) {
	const wood, foot = 0x8a5a48ff, groundY - 290
	inked(p, canvas.Rounded(canvas.XYWH(-50, 130, 100, 14), 3), wood)
	for _, x := range []float64{-56, 38} {
		inked(p, canvas.Rounded(canvas.XYWH(x, 60, 18, foot-60), 3), wood)
	}
	inked(p, canvas.Rounded(canvas.XYWH(-70, -70, 140, 140), 10), 0xb07a55ff)
	inked(p, canvas.From(-104, -88).Quad(-96, -66, -74, -66).Line(74, -66).Quad(96, -66, 104, -88).Quad(50, -80, 0, -132).Quad(-50, -80, -104, -88), 0xc8505aff)
	inked(p, disc(0, 0, 54), canvas.Fur)
	for mark := range 12 {
		at := canvas.Polar(46, float64(mark)/12)
		p.Fill(disc(at.X, at.Y, 2.5), canvas.Rock)
	}
}}

// hour is a little golden dial that glows.
var hour = &canvas.Sprite{Bounds: canvas.XYWH(-44, -44, 88, 88), Paint: func(p *canvas.Painter) {
	p.Shade(disc(0, 0, 44), canvas.Radial(canvas.Point{}, canvas.Stop{At: 14, Color: canvas.Gold.Alpha(0.7)}, canvas.Stop{At: 44, Color: canvas.Gold.Alpha(0)}))
	p.Fill(disc(0, 0, 20), canvas.Ink)
	p.Fill(disc(0, 0, 17), canvas.Gold)
	p.Fill(disc(0, 0, 13), canvas.Fur)
	p.Stroke(canvas.From(0, -9).Line(0, 0).Line(6, 4), 3, canvas.Ink)
}}

var sunshine = &canvas.Sprite{Bounds: canvas.XYWH(-150, -150, 300, 300), Paint: func(p *canvas.Painter) {
	p.Shade(disc(0, 0, 150), canvas.Radial(canvas.Point{}, canvas.Stop{At: 60, Color: canvas.Gold.Alpha(0.7)}, canvas.Stop{At: 150, Color: canvas.Gold.Alpha(0)}))
	for ray := range 12 {
		p.Stroke(canvas.From(86, 0).Line(112, 0).Placed(canvas.At(canvas.Point{}).Turn(float64(ray)/12)), 9, 0xffe9a8ff)
	}
	p.Fill(disc(0, 0, 70), 0xffe9a8ff)
}}
