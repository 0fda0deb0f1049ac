package scenery

import "backpaw/game/internal/show/canvas"

// temple is a hall among cherry trees and lanterns, in a jade dawn.
var temple = Theme{
	Name:       "temple",
	Motes:      Motes{Part: "petal", Color: 0xffc4dcd0, Drift: canvas.Pt(30, 24), Size: 0.95, Count: 30},
	background: paintTemple,
	rock:       0x3a4a55ff, grain: 0x495d66ff, top: 0xd9b25fff, shine: 0xffe9a8ff, stageTop: 0x8fbfaeff,
	pattern: bricks, fringe: tiles, ornament: stoneLantern,
}

func paintTemple(b brush) {
	b.sky(stop(0, 0x143a4aff), stop(230, 0x3b7c7cff), stop(380, 0x9fc0a0ff), stop(470, 0xffdcb0ff))
	b.stars(170)
	b.glow(640, 330, 400, 0xfff0c870)
	b.Shade(canvas.From(170, 560).Quad(480, 380, 590, 150).Line(690, 150).Quad(800, 380, 1110, 560),
		canvas.Vertical(stop(150, 0x4f8790ff), stop(520, 0x6ba398ff)))
	b.Fill(canvas.From(545, 232).Quad(570, 192, 590, 150).Line(690, 150).Quad(710, 192, 735, 232).
		Line(698, 212).Line(676, 240).Line(642, 208).Line(608, 242).Line(584, 212), 0xc4ddd6ff)
	b.cloud(430, 310, 250, 0xb5d4c090)
	b.cloud(860, 270, 220, 0xb5d4c080)
	b.land(hills(450, 34, 430, 0.1), 0x4a8583ff, 0x5a938aff)

	const hall = 0x30616aff
	b.box(450, 490, 380, 200, 0, hall)
	b.box(530, 400, 220, 100, 0, hall)
	b.roof(640, 500, 580, 62, 0x2a5560ff)
	b.roof(640, 410, 380, 66, 0x2a5560ff)
	for x := 478.0; x < 800; x += 56 {
		b.box(x, 520, 44, 70, 4, 0xffd9902c)
	}
	b.land(hills(590, 16, 640, 0.25), 0x2a5560ff, 0x254a56ff)
	b.cherry(canvas.Pt(40, 680), -0.225)
	b.cherry(canvas.Pt(1240, 680), -0.275)
	b.lanterns(canvas.Pt(-20, 110), canvas.Pt(520, -20))
	b.lanterns(canvas.Pt(760, -20), canvas.Pt(1300, 110))
}

func (b brush) cherry(foot canvas.Point, turns float64) {
	var twigs []canvas.Point
	b.branches(foot, 175, turns, 24, 0x21404dff, func(tip canvas.Point) { twigs = append(twigs, tip) })
	for layer, color := range []canvas.Color{0x7a6088ff, 0x9c6f98ff, 0xbd86a8ff} {
		for _, twig := range twigs {
			for range 3 {
				b.disc(twig.X+b.between(-32, 32), twig.Y+b.between(-16, 20)-9*float64(layer), b.between(14, 27)-5*float64(layer), color)
			}
		}
	}
}

// lanterns hangs a string of them between two points.
func (b brush) lanterns(from, to canvas.Point) {
	sag := from.Toward(to, 0.5).Add(canvas.Pt(0, 130))
	b.Stroke(canvas.From(from.X, from.Y).Quad(sag.X, sag.Y, to.X, to.Y), 2, 0x12303cff)
	for share := 0.14; share < 0.9; share += 0.145 {
		at := from.Toward(sag, share).Toward(sag.Toward(to, share), share)
		b.glow(at.X, at.Y+15, 42, 0xffc87860)
		b.box(at.X-5, at.Y, 10, 30, 2, 0x12303cff)
		b.Fill(canvas.Oval(canvas.Pt(at.X, at.Y+15), 12, 11), 0xf0a860ff)
		b.Fill(canvas.Oval(canvas.Pt(at.X, at.Y+15), 6, 10.5), 0xffd590ff)
	}
}

// stoneLantern is a small garden lamp, or fallen petals.
func stoneLantern(b brush, foot canvas.Point) {
	if b.dice.IntN(4) > 0 {
		b.Fill(canvas.Oval(foot, b.between(5, 10), 3.5), 0xd99ab8ff)
		return
	}
	const stone = 0x6f9494ff
	b.glow(foot.X, foot.Y-15, 22, 0xffd59070)
	b.box(foot.X-3, foot.Y-10, 6, 12, 0, stone)
	b.box(foot.X-6, foot.Y-20, 12, 11, 2, stone)
	b.box(foot.X-3, foot.Y-18, 6, 6, 1, 0xffe2a0ff)
	b.roof(foot.X, foot.Y-19, 22, 7, stone)
}
