package scenery

import (
	"math"

	"backpaw/game/internal/show/canvas"
)

// quarry is a canyon of cut stone and cranes, at sunset.
var quarry = Theme{
	Name:       "quarry",
	Motes:      Motes{Part: "dot", Color: 0xffe0b060, Drift: canvas.Pt(38, -3), Size: 0.3, Count: 36},
	background: paintQuarry,
	rock:       0x5a3438ff, grain: 0x6e4242ff, top: 0xd9a066ff, shine: 0xf7d79aff,
	pattern: strata, fringe: chips, ornament: rubble,
}

func paintQuarry(b brush) {
	b.sky(stop(0, 0x3f3560ff), stop(150, 0x84527aff), stop(225, 0xb87088ff), stop(290, 0xf0a078ff), stop(400, 0xffd08aff))
	b.glow(790, 300, 330, 0xffe6a8a0)
	b.disc(790, 300, 92, 0xfff0c2ff)
	b.cloud(900, 262, 300, 0xe89a78d0)
	b.cloud(300, 150, 330, 0xb56f7890)
	b.cloud(1130, 130, 200, 0xa5667890)
	for _, bird := range []canvas.Point{{X: 600, Y: 190}, {X: 636, Y: 172}, {X: 655, Y: 204}} {
		b.Stroke(canvas.From(-9, -2).Quad(-4, -6, 0, 1).Quad(4, -6, 9, -2).Placed(canvas.At(bird)), 1.8, 0x6b4058ff)
	}

	b.land(mesas(350, 44, 520, 0.72), 0x9c6270ff, 0x90586cff)
	b.crane(1060, 450, 250, -1, 0x78485cff)
	b.land(mesas(440, 40, 660, 0.5), 0x7f4c60ff, 0x74475cff)
	b.crane(520, 560, 215, 1, 0x643f52ff)
	b.land(mesas(545, 36, 430, 0.2), 0x684152ff, 0x573849ff)
	for x := range b.across(130) {
		width := b.between(40, 80)
		b.box(x, 700-b.between(50, 100), width, 130, 4, 0x52344aff)
	}
}

// mesas returns a skyline of flat terraces about a height.
func mesas(height, step, length, phase float64) func(float64) float64 {
	rolling := hills(0, 1.3, length, phase)
	return func(x float64) float64 {
		level := math.Floor(rolling(x))
		return height + step*(level+canvas.Clamp(5*(rolling(x)-level)-4))
	}
}

// crane paints a wooden crane with a block on its rope. Its side is 1 or -1.
func (b brush) crane(x, y, height, side float64, color canvas.Color) {
	place := canvas.At(canvas.Pt(x, y)).Scale(side*height, height)
	frame := canvas.From(-0.09, 0.3).Line(0, -1).Line(0.09, 0.3).Move(-0.25, -0.74).Line(0.62, -0.92)
	b.Stroke(frame.Placed(place), 6, color)
	ropes := canvas.From(-0.25, -0.74).Line(0, -1).Line(0.6, -0.92).Line(0.6, -0.56).
		Line(0.54, -0.5).Move(0.6, -0.56).Line(0.66, -0.5).Move(-0.25, -0.74).Line(-0.4, 0.3).
		Move(-0.07, 0).Line(0.06, -0.15).Line(-0.05, -0.3).Line(0.04, -0.45).Line(-0.03, -0.6)
	b.Stroke(ropes.Placed(place), 2, color)
	b.Fill(canvas.Rounded(canvas.XYWH(0.52, -0.5, 0.16, 0.11), 0.01).Placed(place), color)
}

// rubble is a few stones, or a dry plant.
func rubble(b brush, foot canvas.Point) {
	if b.dice.IntN(3) == 0 {
		for fan := -2.0; fan <= 2; fan++ {
			b.leaf(foot.Add(canvas.Pt(0, 3)), b.between(14, 21), -0.25+0.075*fan, 0xa39a5cff)
		}
		return
	}
	b.Fill(canvas.Oval(foot, b.between(5, 8), b.between(5, 8)), 0xa87458ff)
	b.disc(foot.X+9, foot.Y, 3.5, 0xc08a60ff)
}
