package scenery

import "backpaw/game/internal/show/canvas"

// tower is a snowy pass of pagodas, under the northern lights.
var tower = Theme{
	Name:       "tower",
	Motes:      Motes{Part: "dot", Color: 0xeaf4ffa0, Drift: canvas.Pt(-14, 34), Size: 0.36, Count: 60},
	background: paintTower,
	rock:       0x2f3d63ff, grain: 0x3d4f7aff, top: 0xcddff5ff, shine: canvas.White,
	pattern: bricks, fringe: icicles, ornament: sapling,
}

func paintTower(b brush) {
	b.sky(stop(0, 0x0d1533ff), stop(300, 0x1d3a66ff), stop(520, 0x4f86a3ff))
	b.stars(400)
	b.aurora(hills(215, 42, 760, 0.1), 0x5cf0c01c)
	b.aurora(hills(130, 34, 980, 0.55), 0xa98cff14)
	b.glow(400, 150, 130, 0xd8ecff50)
	b.Fill(canvas.From(410, 108).Cubic(345, 108, 345, 196, 412, 192).Quad(430, 189, 440, 174).Cubic(385, 190, 366, 130, 410, 108), 0xeef6ffff)

	ridge := peaks(385, 72, 410, 0.12)
	b.land(ridge, 0x86aacfff, 0x3f6791ff)
	snowLine := peaks(378, 12, 64, 0)
	b.land(func(x float64) float64 { return max(ridge(x), snowLine(x)) }, 0x3d5f90ff, 0x3f6d94ff)
	b.pagoda(640, 600, 250, 6, 0x2f4c7cff, 0xffd9904c)
	b.land(hills(545, 26, 720, 0.7), 0x2c4774ff, 0x2f5078ff)
	b.pagoda(1130, 560, 110, 4, 0x253c68ff, 0xffd990a0)
	b.pagoda(130, 570, 90, 3, 0x253c68ff, 0xffd990a0)
	for x := range b.across(52) {
		b.pine(canvas.Pt(x, 660), b.between(70, 150), 0x20345cff)
	}
	b.land(hills(632, 6, 300, 0), 0x20345cff, 0x20345cff)
}

// aurora hangs a curtain of light above its hem, in veils that fade upwards.
func (b brush) aurora(hem func(float64) float64, color canvas.Color) {
	for height := 12.0; height < 130; height *= 1.5 {
		path := new(canvas.Path)
		for x := b.area.X; x < b.area.Right(); x += 8 {
			path.Line(x, hem(x))
		}
		folds := hills(height, 0.16*height, 170, 0)
		for x := b.area.Right(); x > b.area.X; x -= 8 {
			path.Line(x, hem(x)-folds(x))
		}
		b.Fill(path, color.Alpha(0.6))
	}
}

func (b brush) pine(foot canvas.Point, height float64, color canvas.Color) {
	shape := canvas.From(0, -1).Line(0.14, -0.68).Line(0.07, -0.68).Line(0.22, -0.38).Line(0.13, -0.38).Line(0.3, 0).
		Line(-0.3, 0).Line(-0.13, -0.38).Line(-0.22, -0.38).Line(-0.07, -0.68).Line(-0.14, -0.68)
	b.Fill(shape.Placed(canvas.At(foot).Scale(height, height)), color)
}

// sapling is a small pine, or a drift of snow.
func sapling(b brush, foot canvas.Point) {
	if b.dice.IntN(3) == 0 {
		b.pine(foot, b.between(18, 28), 0x5b8fa8ff)
		return
	}
	b.Fill(canvas.Oval(foot, b.between(8, 14), 5), 0x9fbbe0ff)
}
