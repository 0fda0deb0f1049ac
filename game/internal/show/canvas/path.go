package canvas

import "math"

// curveSteps is the number of straight lines that stand for one curve.
const curveSteps = 16

// Path is an outline made of one or more strokes of the pen.
// Its methods return it, so that calls can be chained.
type Path struct{ strokes [][]Point }

// From starts a path at a point.
func From(x, y float64) *Path { return new(Path).Move(x, y) }

// Move lifts the pen and puts it down at a point.
func (p *Path) Move(x, y float64) *Path {
	p.strokes = append(p.strokes, []Point{{x, y}})
	return p
}

// Line draws straight to a point. On an empty path it starts there.
func (p *Path) Line(x, y float64) *Path {
	if len(p.strokes) == 0 {
		return p.Move(x, y)
	}
	last := &p.strokes[len(p.strokes)-1]
	*last = append(*last, Point{x, y})
	return p
}

// Quad draws a quadratic Bézier curve, by way of one control point.
func (p *Path) Quad(cx, cy, x, y float64) *Path {
	control := Point{cx, cy}
	first, second := p.pen().Toward(control, 2.0/3), Point{x, y}.Toward(control, 2.0/3)
	return p.Cubic(first.X, first.Y, second.X, second.Y, x, y)
}

// Cubic draws a cubic Bézier curve, by way of two control points.
func (p *Path) Cubic(ax, ay, bx, by, x, y float64) *Path {
	start, a, b, end := p.pen(), Point{ax, ay}, Point{bx, by}, Point{x, y}
	for step := 1; step <= curveSteps; step++ {
		t := float64(step) / curveSteps
		middle := a.Toward(b, t)
		next := start.Toward(a, t).Toward(middle, t).Toward(middle.Toward(b.Toward(end, t), t), t)
		p.Line(next.X, next.Y)
	}
	return p
}

// Close draws back to where the pen was last put down.
func (p *Path) Close() *Path {
	start := p.strokes[len(p.strokes)-1][0]
	return p.Line(start.X, start.Y)
}

// Placed returns a copy of p, as m places it.
func (p *Path) Placed(m Matrix) *Path {
	placed := &Path{strokes: make([][]Point, len(p.strokes))}
	for i, stroke := range p.strokes {
		placed.strokes[i] = make([]Point, len(stroke))
		for j, point := range stroke {
			placed.strokes[i][j] = m.Apply(point)
		}
	}
	return placed
}

// Bounds returns the smallest rectangle that holds p.
func (p *Path) Bounds() Rect {
	if len(p.strokes) == 0 {
		return Rect{}
	}
	low, high := p.pen(), p.pen()
	for _, stroke := range p.strokes {
		for _, point := range stroke {
			low = Point{min(low.X, point.X), min(low.Y, point.Y)}
			high = Point{max(high.X, point.X), max(high.Y, point.Y)}
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

func (p *Path) pen() Point {
	last := p.strokes[len(p.strokes)-1]
	return last[len(last)-1]
}

// Oval returns an ellipse.
func Oval(center Point, rx, ry float64) *Path {
	steps := 32 + int(math.Min(max(rx, ry), 96))
	path := new(Path)
	for step := range steps {
		unit := Polar(1, float64(step)/float64(steps))
		path.Line(center.X+unit.X*rx, center.Y+unit.Y*ry)
	}
	return path.Close()
}

// Rounded returns a rectangle with round corners.
func Rounded(r Rect, radius float64) *Path {
	radius = min(radius, r.W/2, r.H/2)
	path := new(Path)
	for corner, center := range r.Inset(radius).corners() {
		for step := 0; step <= curveSteps; step++ {
			point := center.Add(Polar(radius, 0.5+(float64(corner)+float64(step)/curveSteps)/4))
			path.Line(point.X, point.Y)
		}
	}
	return path.Close()
}
