package scenery

import "backpaw/game/internal/show/canvas"

// grove is a bamboo wood at dusk, under a full moon.
var grove = Theme{
	Name:       "grove",
	Motes:      Motes{Part: "firefly", Color: canvas.Gold, Size: 1, Count: 26},
	background: paintGrove,
	rock:       canvas.Rock, grain: 0x584a7dff, top: canvas.Grass, shine: 0x8fe8bdff,
	pattern: flecks, fringe: scallops, ornament: tuft,
}

func paintGrove(b brush) {
	b.sky(stop(0, canvas.Night), stop(340, canvas.Dusk), stop(420, 0x9a6690ff), stop(540, canvas.Horizon))
	b.stars(340)
	b.glow(930, 210, 250, 0xffe2c0a0)
	b.disc(930, 210, 62, 0xffecc9ff)
	for _, crater := range [][3]float64{{908, 188, 12}, {952, 226, 15}, {916, 240, 7}, {948, 180, 5}} {
		b.disc(crater[0], crater[1], crater[2], 0xf6dcb8ff)
	}
	b.cloud(1010, 268, 210, 0xa584adb0)
	b.cloud(330, 205, 260, 0x6b529466)
	b.cloud(640, 300, 170, 0x8f68a066)

	b.land(hills(408, 58, 570, 0.36), 0x73559aff, 0x6b4a8cff)
	for x := range b.across(125) {
		b.bamboo(x, b.between(290, 430), 6, 0x60488cff)
	}
	b.land(hills(512, 36, 640, 0.3), 0x574383ff, 0x54417eff)
	for x := range b.across(290) {
		b.bamboo(x, b.between(170, 320), 9, 0x493a78ff)
	}
	b.land(hills(606, 13, 210, 0), 0x483972ff, 0x40336aff)
	for _, x := range []float64{-150, -70, 26, 84, 1196, 1262, 1350, 1440} {
		b.bamboo(x, b.area.Y, 17, 0x2f2858ff)
	}
}

// bamboo paints a jointed stem from below the ground up to a height.
func (b brush) bamboo(x, top, width float64, color canvas.Color) {
	lean, joint := b.between(-0.035, 0.03), 34+2.4*width
	for y := 780 - b.between(0, joint); y > top; y -= joint {
		upper := canvas.Pt(x+lean*joint, y-joint)
		piece := canvas.Rounded(canvas.XYWH(-width/2, 1.2-joint, width, joint-2.4), 0.3*width)
		b.Fill(piece.Placed(canvas.At(canvas.Pt(x, y)).Turn(lean/6.3)), color)
		if x = upper.X; upper.Y <= top || b.dice.IntN(3) == 0 {
			side := 0.5 * float64(b.dice.IntN(2))
			for fan := -1.0; fan <= 1; fan++ {
				b.leaf(upper, (18+3*width)*b.between(0.85, 1.15), side+0.08*fan+b.between(-0.02, 0.02), color)
			}
		}
	}
}

// tuft is a few blades of grass, now and then with a flower.
func tuft(b brush, foot canvas.Point) {
	for fan := -1.0; fan <= 1; fan++ {
		b.leaf(foot.Add(canvas.Pt(2*fan, 3)), b.between(12, 18), -0.25+0.07*fan, 0x3a9c86ff)
	}
	if b.dice.IntN(3) == 0 {
		for petal := range 5 {
			at := foot.Add(canvas.Polar(2.6, float64(petal)/5))
			b.disc(at.X, at.Y-14, 1.9, 0xe6d2ffff)
		}
		b.disc(foot.X, foot.Y-14, 1.5, canvas.Gold)
	}
}
