package scenery

import "backpaw/game/internal/show/canvas"

// horde is a dead marsh under an eclipse, where giant slimes look on.
var horde = Theme{
	Name:       "horde",
	Motes:      Motes{Part: "firefly", Color: 0xffa860ff, Drift: canvas.Pt(10, -30), Size: 0.85, Count: 32},
	background: paintHorde,
	rock:       0x453556ff, grain: 0x55436aff, top: 0x9a7aa8ff, shine: 0xd8bfe0ff,
	pattern: pebbles, fringe: drips, ornament: thorns,
}

func paintHorde(b brush) {
	b.sky(stop(0, 0x170f26ff), stop(280, 0x421a40ff), stop(470, 0x7d2c48ff), stop(580, 0xc2603fff))
	b.stars(260)
	b.glow(640, 205, 270, 0xff8a5080)
	b.glow(640, 205, 112, 0xffe0a0ff)
	b.disc(640, 205, 72, 0xffd9a0ff)
	b.disc(642, 203, 69, 0x1f1230ff)
	b.cloud(470, 280, 290, 0x3a183cc0)
	b.cloud(850, 190, 240, 0x30153690)

	b.giant(210, 580, 250, 0x4d1e42ff)
	b.giant(1060, 580, 290, 0x4d1e42ff)
	b.giant(720, 590, 150, 0x5c2344ff)
	b.land(hills(565, 18, 520, 0), 0x3f1a3cff, 0x3f1a3cff)
	for x := range b.across(120) {
		b.giant(x, 650, b.between(50, 100), 0x321634ff)
	}
	b.land(hills(635, 8, 330, 0.4), 0x27132dff, 0x27132dff)
	for _, x := range []float64{-220, 50, 1230, 1500} {
		b.branches(canvas.Pt(x, 700), 165, -0.25+b.between(-0.02, 0.02), 20, 0x21112aff, func(canvas.Point) {})
	}
}

// giant paints the shadow of a slime, from the middle of its foot, with eyes that smoulder.
func (b brush) giant(x, y, height float64, color canvas.Color) {
	place := canvas.At(canvas.Pt(x, y)).Scale(height, height)
	b.Fill(canvas.From(-0.72, 0.1).Cubic(-0.72, -1.37, 0.72, -1.37, 0.72, 0.1).Placed(place), color)
	for _, side := range []float64{-1, 1} {
		eye := canvas.From(0.08, -0.58).Line(0.28, -0.67).Cubic(0.29, -0.53, 0.12, -0.5, 0.08, -0.58)
		b.Fill(eye.Placed(place.Scale(side, 1)), color.Mix(0xff9a50ff, 0.42))
	}
}

// thorns are a few dead stalks.
func thorns(b brush, foot canvas.Point) {
	for fan := -1.0; fan <= 1; fan++ {
		b.leaf(foot.Add(canvas.Pt(3*fan, 3)), b.between(12, 24), -0.25+0.06*fan, 0x74567fff)
	}
}
