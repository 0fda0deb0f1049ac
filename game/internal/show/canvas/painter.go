package canvas

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"backpaw/game/internal/browser"
)

// Painter paints smooth shapes on the CPU. It is slow, and so it is used only
// for what is then kept: a Sprite or a Layer.
type Painter struct {
	// Atop keeps paint off all that is still transparent, to shade a shape.
	Atop bool

	large      bool // it paints for so long that a web page must get its turns meanwhile
	image      *image.RGBA
	toPixels   Matrix
	scale      float64
	mask       image.Alpha // how much of each pixel the current shape covers
	rasterizer vector.Rasterizer
}

// Shade gives the colour at each point of a shape.
type Shade func(Point) Color

// Stop is a gradient's colour at one height or distance.
type Stop struct {
	At    float64
	Color Color
}

// Vertical returns a gradient whose stops are heights, from the top down.
func Vertical(stops ...Stop) Shade {
	lastY, last := math.NaN(), Color(0)
	return func(p Point) Color {
		if p.Y != lastY {
			lastY, last = p.Y, between(stops, p.Y)
		}
		return last
	}
}

// Radial returns a gradient whose stops are distances from a centre.
func Radial(center Point, stops ...Stop) Shade {
	return func(p Point) Color { return between(stops, p.Sub(center).Length()) }
}

func between(stops []Stop, at float64) Color {
	for i := 1; i < len(stops); i++ {
		if from, to := stops[i-1], stops[i]; at < to.At {
			return from.Color.Mix(to.Color, (at-from.At)/(to.At-from.At))
		}
	}
	return stops[len(stops)-1].Color
}

// newPainter returns a painter that puts the point (0, 0) at origin, in target's pixels.
func newPainter(target *image.RGBA, origin Point, scale float64) *Painter {
	return &Painter{image: target, toPixels: At(origin).Scale(scale, scale), scale: scale}
}

// Scale returns the number of pixels to a unit, so that detail too fine to see can be left out.
func (p *Painter) Scale() float64 { return p.scale }

// Group paints on a clear sheet, whose coordinates are as with Canvas.Zoom, and lays that on top.
func (p *Painter) Group(origin Point, factor float64, paint func(*Painter)) {
	sheet := image.NewRGBA(p.image.Rect)
	inner := newPainter(sheet, p.toPixels.Apply(origin), p.scale*factor)
	inner.large = p.large
	paint(inner)
	draw.Draw(p.image, sheet.Rect, sheet, sheet.Rect.Min, draw.Over)
}

// Fill paints the inside of a path.
func (p *Painter) Fill(path *Path, color Color) {
	p.maskInside(path)
	p.paint(color, nil)
}

// Shade paints the inside of a path with a gradient.
func (p *Painter) Shade(path *Path, shade Shade) {
	p.maskInside(path)
	p.paint(0, shade)
}

// Stroke paints along a path, with round ends and corners.
func (p *Painter) Stroke(path *Path, width float64, color Color) {
	path, radius := path.Placed(p.toPixels), width*p.scale/2
	p.clearMask(path.Bounds().Inset(-radius - 1))
	for _, stroke := range path.strokes {
		for i := 1; i < len(stroke); i++ {
			p.maskLine(stroke[i-1], stroke[i], radius)
		}
	}
	p.paint(color, nil)
}

func (p *Painter) clearMask(area Rect) {
	bounds := area.touched().Intersect(p.image.Rect)
	p.mask.Pix = append(p.mask.Pix[:0], make([]uint8, bounds.Dx()*bounds.Dy())...)
	p.mask.Stride, p.mask.Rect = bounds.Dx(), bounds
}

func (p *Painter) maskInside(path *Path) {
	path = path.Placed(p.toPixels)
	p.clearMask(path.Bounds())
	bounds := p.mask.Rect
	if bounds.Empty() {
		return
	}
	left, top := float64(bounds.Min.X), float64(bounds.Min.Y)
	p.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	p.rasterizer.DrawOp = draw.Src
	for _, stroke := range path.strokes {
		p.rasterizer.MoveTo(float32(stroke[0].X-left), float32(stroke[0].Y-top))
		for _, point := range stroke[1:] {
			p.rasterizer.LineTo(float32(point.X-left), float32(point.Y-top))
		}
		p.rasterizer.ClosePath()
	}
	p.rasterizer.Draw(&p.mask, bounds, image.Opaque, image.Point{})
}

// maskLine covers all within a radius of the line from a to b.
func (p *Painter) maskLine(a, b Point, radius float64) {
	along := b.Sub(a)
	lengthSquared := max(along.X*along.X+along.Y*along.Y, 1e-9)
	area := Around(a, 0, 0).Union(Around(b, 0, 0)).Inset(-radius - 1).touched().Intersect(p.mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			offset := Point{float64(x) + 0.5, float64(y) + 0.5}.Sub(a)
			nearest := along.Mul(Clamp((offset.X*along.X + offset.Y*along.Y) / lengthSquared))
			cover := &p.mask.Pix[p.mask.PixOffset(x, y)]
			*cover = max(*cover, uint8(255*min(Clamp(radius+0.5-offset.Sub(nearest).Length()), 2*radius)))
		}
	}
}

// paint lays a shade, or else a colour, through the mask.
func (p *Painter) paint(color Color, shade Shade) {
	bounds, ink := p.mask.Rect, color.pixel()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		if p.large && y%64 == 0 {
			browser.Yield()
		}
		row := p.image.Pix[p.image.PixOffset(bounds.Min.X, y):]
		for x, cover := range p.mask.Pix[p.mask.PixOffset(bounds.Min.X, y):][:bounds.Dx()] {
			if cover == 0 {
				continue
			}
			if shade != nil {
				center := Point{float64(bounds.Min.X+x) + 0.5, float64(y) + 0.5}
				if next := shade(center.Sub(p.toPixels.Origin).Mul(1 / p.scale)); next != color {
					color, ink = next, next.pixel()
				}
			}
			p.dab(row[4*x:4*x+4], ink, uint32(cover))
		}
	}
}

func (p *Painter) dab(below []uint8, ink pixel, cover uint32) {
	if p.Atop {
		cover = times(cover, uint32(below[3]))
	}
	if cover&ink.a == 255 {
		below[0], below[1], below[2], below[3] = uint8(ink.r), uint8(ink.g), uint8(ink.b), 255
		return
	}
	ink.faded(cover).over(below)
}
