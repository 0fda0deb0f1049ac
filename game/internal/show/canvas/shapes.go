package canvas

import "math"

// Box fills a rectangle, with corners of a radius. Its edges lie on whole pixels.
func (c Canvas) Box(r Rect, radius float64, color Color) { c.box(r, radius, 0, color) }

// Border draws a line of some width just inside the edge of a Box.
func (c Canvas) Border(r Rect, radius, width float64, color Color) {
	c.box(r, max(radius, width), max(math.Round(2*width*c.scale)/2, 1), color)
}

// box cuts a disc into quarters, and stretches the seams between them into sides.
// With a rim, in pixels, the disc is hollow.
func (c Canvas) box(r Rect, radius, rim float64, color Color) {
	area := rectOf(c.pixelRect(r).nearest())
	if area.W <= 0 || area.H <= 0 {
		return
	}
	radius = min(math.Ceil(radius*c.scale), math.Floor(min(area.W, area.H)/2), maxCellSide/2-2)
	if radius < 1 {
		c.quad(area.corners(), Around(c.disc(4, 0).source.Center(), 0, 0), color)
		return
	}
	center := c.disc(radius, rim).source.Center()
	xs := [...]float64{area.X, area.X + radius, area.Right() - radius, area.Right()}
	ys := [...]float64{area.Y, area.Y + radius, area.Bottom() - radius, area.Bottom()}
	cuts := [...]float64{-radius - 1, -1, 1, radius + 1}
	for row := range 3 {
		for column := range 3 {
			piece := Rect{xs[column], ys[row], xs[column+1] - xs[column], ys[row+1] - ys[row]}
			if hollow := rim > 0 && row == 1 && column == 1; hollow || piece.W == 0 || piece.H == 0 {
				continue
			}
			source := Rect{center.X + cuts[column], center.Y + cuts[row], radius, radius}
			if column == 1 {
				source.X, source.W = center.X, 0
			}
			if row == 1 {
				source.Y, source.H = center.Y, 0
			}
			c.quad(piece.corners(), source, color)
		}
	}
}

// disc returns a white disc, in pixels, with two straight pixels between its quarters.
func (c Canvas) disc(radius, rim float64) cell {
	side := 2*radius + 2
	key := cellKey{scale: 1, outline: float32(rim), radius: float32(radius)}
	whole := Around(Point{}, side, side)
	return c.screen.cell(key, whole, func(p *Painter) {
		if rim == 0 {
			p.Fill(Rounded(whole, radius), White)
			return
		}
		p.Stroke(Rounded(whole.Inset(rim/2), max(radius-rim/2, 0)), rim, White)
	})
}

var unitDisc = &Sprite{
	Bounds: Rect{-1, -1, 2, 2},
	Paint:  func(p *Painter) { p.Fill(Oval(Point{}, 64, 64).Placed(At(Point{}).Scale(1.0/64, 1.0/64)), White) },
}

// Circle fills a circle.
func (c Canvas) Circle(center Point, radius float64, color Color) {
	if radius*c.scale > 0.2 {
		c.Zoom(center, radius).Sprite(unitDisc, At(Point{}), color)
	}
}

// Line draws a straight line with square-cut ends.
func (c Canvas) Line(from, to Point, width float64, color Color) {
	from, to = c.pixel(from), c.pixel(to)
	source, reach := c.strip(width)
	across := Polar(reach, to.Sub(from).Turns()+0.25)
	c.quad([4]Point{from.Sub(across), to.Sub(across), to.Add(across), from.Add(across)}, source, color)
}

// Ring draws a circle's outline.
func (c Canvas) Ring(center Point, radius, width float64, color Color) {
	c.Arc(center, radius, width, 1, color)
}

// Arc draws a share of a Ring, clockwise from the top.
func (c Canvas) Arc(center Point, radius, width, share float64, color Color) {
	if share <= 0 || radius <= 0 {
		return
	}
	center, radius, share = c.pixel(center), radius*c.scale, min(share, 1)
	source, reach := c.strip(width)
	outer, inner := radius+reach, max(radius-reach, 0)
	steps := math.Ceil(share * (6 + 4*math.Sqrt(radius)))
	from := Polar(1, -0.25)
	for step := 1.0; step <= steps; step++ {
		to := Polar(1, share*step/steps-0.25)
		c.quad([4]Point{
			center.Add(from.Mul(outer)), center.Add(to.Mul(outer)),
			center.Add(to.Mul(inner)), center.Add(from.Mul(inner)),
		}, source, color)
		from = to
	}
}

// strip returns a cut across a line of some width, with its soft edges, and
// how many pixels that reaches to each side.
func (c Canvas) strip(width float64) (source Rect, reach float64) {
	width = max(width*c.scale, 1)
	disc := c.disc(math.Round(min(max(width/2-1, 0), 64)), 0)
	source = disc.source
	source.X, source.W = source.Center().X, 0
	return source, width / 2 * source.H / (source.H - 2*cellMargin)
}

// Triangle fills an arrowhead of a size, which points some turns clockwise from the right.
func (c Canvas) Triangle(center Point, size, turns float64, color Color) {
	c.Zoom(center, size).Sprite(unitTriangle, At(Point{}).Turn(turns), color)
}

var unitTriangle = &Sprite{
	Bounds: Rect{-0.5, -0.5, 1, 1},
	Paint: func(p *Painter) {
		path := From(-0.36, -0.42).Line(0.42, 0).Line(-0.36, 0.42).Close()
		p.Fill(path, White)
		p.Stroke(path, 0.14, White)
	},
}
