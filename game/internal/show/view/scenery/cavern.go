package scenery

import (
	"math"

	"backpaw/game/internal/show/canvas"
)

// cavern is a cave that crystals and mushrooms light.
var cavern = Theme{
	Name:       "cavern",
	Motes:      Motes{Part: "firefly", Color: 0x9ff5eeff, Drift: canvas.Pt(0, -9), Size: 0.9, Count: 30},
	background: paintCavern,
	rock:       0x25223fff, grain: 0x35315aff, top: 0x7a68d6ff, shine: 0xbdb0ffff,
	pattern: pebbles, fringe: drips, ornament: mushroom,
}

func paintCavern(b brush) {
	b.sky(stop(0, 0x1a2347ff), stop(380, 0x27506eff), stop(640, 0x2f7585ff))
	b.glow(640, 430, 480, 0x6fe0d858)
	for depth, color := range []canvas.Color{0x2a5773ff, 0x234263ff, 0x1d3153ff} {
		near := float64(depth)
		for x := range b.across(330 + 110*near) {
			b.column(x+170*near, 14+9*near, color)
		}
		for x := range b.across(46 + 20*near) {
			b.spike(x, 120, 20+8*near, b.between(50, 210-40*near), color)
			b.spike(x+20, 650, 22+8*near, -b.between(30, 190-55*near), color)
		}
		b.box(b.area.X, b.area.Y, b.area.W, 122-b.area.Y, 0, color)
		b.box(b.area.X, 640, b.area.W, math.Max(b.area.Bottom()-640, 1), 0, color)
	}
	for _, x := range []float64{500, 640, 720} {
		shaft := canvas.From(x, 100).Line(x+b.between(24, 50), 100).Line(x-40, 640).Line(x-170, 640)
		b.Shade(shaft, canvas.Vertical(stop(100, 0xbffff520), stop(640, 0xbffff500)))
	}
	for x := range b.across(250) {
		color := []canvas.Color{0x4fb8c4ff, 0x8f6fd0ff}[b.dice.IntN(2)]
		b.crystals(canvas.Pt(x+110, 648), b.between(50, 92), color.Mix(0x1d3153ff, 0.25))
	}
}

// spike paints a stalactite from its root; with a negative length, a stalagmite.
func (b brush) spike(x, y, half, length float64, color canvas.Color) {
	b.Fill(canvas.From(x-half, y).Quad(x-0.3*half, y+0.4*length, x-2, y+length).Line(x+2, y+length).
		Quad(x+0.3*half, y+0.4*length, x+half, y), color)
}

// column paints a stalactite that has met its stalagmite.
func (b brush) column(x, waist float64, color canvas.Color) {
	b.Fill(canvas.From(x-4*waist, 120).Cubic(x, 260, x, 500, x-4*waist, 650).Line(x+4*waist, 650).
		Cubic(x, 500, x, 260, x+4*waist, 120), color)
}

func (b brush) crystals(foot canvas.Point, height float64, color canvas.Color) {
	b.glow(foot.X, foot.Y-0.4*height, 1.5*height, color.Alpha(0.5))
	for _, fan := range []float64{-1.1, 1, 0} {
		size := height * (1 - 0.35*math.Abs(fan))
		place := canvas.At(foot).Turn(0.09*fan+b.between(-0.02, 0.02)).Scale(size, size)
		b.Fill(canvas.From(-0.1, 0).Line(-0.16, -0.76).Line(0, -1).Line(0.16, -0.76).Line(0.1, 0).Placed(place), color)
		b.Fill(canvas.From(0, 0).Line(0, -1).Line(0.16, -0.76).Line(0.1, 0).Placed(place), color.Mix(canvas.White, 0.25))
	}
}

// mushroom is a small one that glows, or a crystal.
func mushroom(b brush, foot canvas.Point) {
	if b.dice.IntN(2) == 0 {
		b.crystals(foot.Add(canvas.Pt(0, 2)), b.between(14, 22), 0xb48cf0ff)
		return
	}
	top := foot.Y - b.between(7, 12)
	b.glow(foot.X, top, 22, 0x7ff0e060)
	b.box(foot.X-1.5, top, 3, 14, 0, 0xb5d9e0ff)
	b.Fill(canvas.From(foot.X-7, top+1).Cubic(foot.X-6, top-8, foot.X+6, top-8, foot.X+7, top+1), 0x7ff0e0ff)
}
