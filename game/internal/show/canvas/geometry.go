package canvas

import (
	"image"
	"math"
)

// Lerp returns the number that lies a share of the way from a to b.
func Lerp(a, b, share float64) float64 { return a + (b-a)*share }

// Clamp limits a share to the range from 0 to 1.
func Clamp(share float64) float64 { return min(max(share, 0), 1) }

// Point is a place or a direction, with y down.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the point at a distance from the origin, some turns clockwise from the right.
func Polar(distance, turns float64) Point {
	sin, cos := math.Sincos(turns * 2 * math.Pi)
	return Point{cos * distance, sin * distance}
}

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p times a factor.
func (p Point) Mul(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Toward returns the point that lies a share of the way from p to q.
func (p Point) Toward(q Point, share float64) Point { return p.Add(q.Sub(p).Mul(share)) }

// Length returns p's distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Turns returns p's direction, in turns clockwise from the right.
func (p Point) Turns() float64 { return math.Atan2(p.Y, p.X) / (2 * math.Pi) }

// Rect is a rectangle: its top left corner, its width and its height.
type Rect struct{ X, Y, W, H float64 }

// XYWH is short for Rect{x, y, w, h}.
func XYWH(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a width and height that is centred on a point.
func Around(center Point, w, h float64) Rect { return Rect{center.X - w/2, center.Y - h/2, w, h} }

// Right returns the x of r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of r's bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns r's middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns r with each edge moved inwards; a negative margin grows it.
func (r Rect) Inset(margin float64) Rect {
	return Rect{r.X + margin, r.Y + margin, r.W - 2*margin, r.H - 2*margin}
}

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether r and other have any area in common.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// Union returns the smallest rectangle that holds r and other.
func (r Rect) Union(other Rect) Rect {
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}

// corners lists r's corners clockwise, from the top left.
func (r Rect) corners() [4]Point {
	return [4]Point{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
}

// nearest moves r's edges to the nearest whole pixels.
func (r Rect) nearest() image.Rectangle {
	round := func(v float64) int { return int(math.Floor(v + 0.5)) }
	return image.Rectangle{Min: image.Pt(round(r.X), round(r.Y)), Max: image.Pt(round(r.Right()), round(r.Bottom()))}
}

// touched returns all the pixels that r covers any part of.
func (r Rect) touched() image.Rectangle {
	return image.Rect(int(math.Floor(r.X)), int(math.Floor(r.Y)), int(math.Ceil(r.Right())), int(math.Ceil(r.Bottom())))
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())}
}

// Matrix places a drawing: where its origin goes, and what its two axes become.
// Each method acts in the drawing's own coordinates, so At(p).Turn(t).Scale(x, y)
// stretches a drawing, turns it, and puts it at p.
type Matrix struct{ Origin, Right, Down Point }

// At returns the matrix that moves the origin to p.
func At(p Point) Matrix { return Matrix{p, Point{1, 0}, Point{0, 1}} }

// Apply returns where m puts p.
func (m Matrix) Apply(p Point) Point { return m.Origin.Add(m.direction(p)) }

// Move returns m, shifted.
func (m Matrix) Move(by Point) Matrix { return Matrix{m.Apply(by), m.Right, m.Down} }

// Turn returns m, turned clockwise.
func (m Matrix) Turn(turns float64) Matrix {
	if turns == 0 {
		return m
	}
	right := Polar(1, turns)
	return Matrix{m.Origin, m.direction(right), m.direction(Point{-right.Y, right.X})}
}

// Scale returns m, stretched. A negative factor mirrors.
func (m Matrix) Scale(x, y float64) Matrix { return Matrix{m.Origin, m.Right.Mul(x), m.Down.Mul(y)} }

func (m Matrix) direction(p Point) Point { return m.Right.Mul(p.X).Add(m.Down.Mul(p.Y)) }
