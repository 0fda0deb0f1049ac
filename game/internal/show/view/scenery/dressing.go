package scenery

import (
	"math"

	"backpaw/game/internal/show/canvas"
)

// The patterns in rock. Each covers an area, and is painted only on what is already there.

func flecks(b brush, area canvas.Rect, color canvas.Color) {
	for y := area.Y + 6; y < area.Bottom(); y += 12 {
		for x := area.X + b.between(0, 40); x < area.Right(); x += b.between(30, 110) {
			b.box(x, y+b.between(-2, 2), b.between(8, 24), 5.5, 3, color)
		}
	}
}

func bricks(b brush, area canvas.Rect, color canvas.Color) {
	const width, height = 32, 16
	for row := math.Floor(area.Y / height); row*height < area.Bottom(); row++ {
		for x := width * (math.Floor(area.X/width) - math.Abs(math.Mod(row, 2))/2); x < area.Right(); x += width {
			b.box(x+1.5, row*height+1.5, width-3, height-3, 3, color.Alpha(b.between(0.25, 1.1)))
		}
	}
}

func strata(b brush, area canvas.Rect, color canvas.Color) {
	for y := area.Y + 8; y < area.Bottom(); y += b.between(17, 28) {
		seam, wave := new(canvas.Path), hills(y, 2.5, b.between(160, 300), b.between(0, 1))
		for x := area.X; x < area.Right()+16; x += 16 {
			seam.Line(x, wave(x))
		}
		b.Stroke(seam, b.between(3, 9), color)
	}
}

func pebbles(b brush, area canvas.Rect, color canvas.Color) {
	for y := area.Y + 4; y < area.Bottom(); y += 17 {
		for x := area.X + b.between(0, 40); x < area.Right(); x += b.between(24, 70) {
			size := b.between(3, 9)
			b.Fill(canvas.Oval(canvas.Pt(x, y+b.between(-3, 3)), size, 0.65*size), color)
		}
	}
}

// The fringes of a top. Each draws one piece of the lower edge, rightwards from a point.

func scallops(b brush, path *canvas.Path, from canvas.Point, width float64) {
	path.Quad(from.X+width/2, from.Y+b.between(9, 13), from.X+width, from.Y)
}

func icicles(b brush, path *canvas.Path, from canvas.Point, width float64) {
	if b.dice.IntN(3) > 0 {
		path.Quad(from.X+width/2, from.Y+b.between(2, 8), from.X+width, from.Y)
		return
	}
	path.Line(from.X+0.2*width, from.Y+1).Line(from.X+width/2, from.Y+b.between(8, 13)).Line(from.X+0.8*width, from.Y+1).Line(from.X+width, from.Y)
}

func chips(b brush, path *canvas.Path, from canvas.Point, width float64) {
	path.Line(from.X+b.between(0.2, 0.8)*width, from.Y+b.between(1, 7)).Line(from.X+width, from.Y+b.between(-1, 2))
}

func tiles(_ brush, path *canvas.Path, from canvas.Point, width float64) {
	path.Line(from.X+0.2*width, from.Y).Line(from.X+0.2*width, from.Y+5).
		Line(from.X+0.8*width, from.Y+5).Line(from.X+0.8*width, from.Y).Line(from.X+width, from.Y)
}

func drips(b brush, path *canvas.Path, from canvas.Point, width float64) {
	low := from.Y + b.between(0, 14)
	path.Quad(from.X+0.25*width, from.Y-1, from.X+0.25*width, from.Y+2).
		Cubic(from.X+0.25*width, low+3, from.X+0.75*width, low+3, from.X+0.75*width, from.Y+2).
		Quad(from.X+0.75*width, from.Y-1, from.X+width, from.Y)
}
