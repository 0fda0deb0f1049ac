package canvas

import (
	"image"
	"image/draw"
	"math"
)

// Picture is a screen in memory. It needs no display.
type Picture struct {
	Image  *image.RGBA
	screen *Screen
}

// NewPicture returns a transparent picture of a size in pixels.
func NewPicture(width, height int) *Picture {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	return &Picture{pixels, NewScreen(software{pixels})}
}

// Draw draws one frame over what the picture holds.
func (p *Picture) Draw(frame func(Canvas)) {
	frame(p.screen.Begin(p.Image.Rect.Size()))
	p.screen.End()
}

// software is the Backend that draws on the CPU.
type software struct{ target *image.RGBA }

// Draw implements Backend.
func (s software) Draw(batch *Batch) {
	for i := range batch.Quads {
		quad := &batch.Quads[i]
		if batch.Method == Smooth || batch.Method == Rough {
			s.triangle(batch, quad, [3]int{0, 1, 2})
			s.triangle(batch, quad, [3]int{0, 2, 3})
			continue
		}
		corner := Around(quad.Corners[0], 0, 0).nearest().Min
		shift := corner.Sub(quad.Source.nearest().Min)
		area := quad.Source.nearest().Add(shift).Intersect(batch.Clip)
		switch batch.Method {
		case Exact:
			draw.Draw(s.target, area, batch.Texture.Pixels, area.Min.Sub(shift), draw.Over)
		case Opaque:
			draw.Draw(s.target, area, batch.Texture.Pixels, area.Min.Sub(shift), draw.Src)
		default:
			s.ripple(batch, area, shift)
		}
	}
}

// triangle draws the pixels whose centres lie between three of a quad's corners.
func (s software) triangle(batch *Batch, quad *Quad, corners [3]int) {
	sources := quad.Sources()
	a, b, c := quad.Corners[corners[0]], quad.Corners[corners[1]], quad.Corners[corners[2]]
	ab, ac := b.Sub(a), c.Sub(a)
	area := ab.X*ac.Y - ab.Y*ac.X
	if !(math.Abs(area) > 1e-6) {
		return
	}
	source := sources[corners[0]]
	toB, toC := sources[corners[1]].Sub(source).Mul(1/area), sources[corners[2]].Sub(source).Mul(1/area)
	toSource := Matrix{source, toB.Mul(ac.Y).Sub(toC.Mul(ab.Y)), toC.Mul(ab.X).Sub(toB.Mul(ac.X))}

	tint, clip := quad.Tint.pixel(), batch.Clip
	top, bottom := centersBetween(min(a.Y, b.Y, c.Y), max(a.Y, b.Y, c.Y), clip.Min.Y, clip.Max.Y)
	for y := top; y < bottom; y++ {
		centerY := float64(y) + 0.5
		from, to := crossing([3]Point{a, b, c}, centerY)
		left, right := centersBetween(from, to, clip.Min.X, clip.Max.X)
		at := toSource.Apply(Point{float64(left) + 0.5, centerY}.Sub(a))
		for x := left; x < right; x++ {
			if p := sample(batch.Texture.Pixels, at); p.a != 0 {
				p = pixel{times(p.r, tint.r), times(p.g, tint.g), times(p.b, tint.b), times(p.a, tint.a)}
				p.over(s.target.Pix[s.target.PixOffset(x, y):])
			}
			at = at.Add(toSource.Right)
		}
	}
}

// crossing returns where a level line enters and leaves a triangle.
func crossing(corners [3]Point, y float64) (left, right float64) {
	left, right = math.Inf(1), math.Inf(-1)
	for i, upper := range corners {
		lower := corners[(i+1)%3]
		if lower.Y < upper.Y {
			upper, lower = lower, upper // so that neighbours agree exactly on a shared edge
		}
		if upper.Y <= y && y < lower.Y {
			x := Lerp(upper.X, lower.X, (y-upper.Y)/(lower.Y-upper.Y))
			left, right = min(left, x), max(right, x)
		}
	}
	return left, right
}

// centersBetween returns the pixels, within limits, whose centres lie in a range.
func centersBetween(from, to float64, low, high int) (first, end int) {
	limit := func(v float64) int { return int(math.Ceil(min(max(v-0.5, float64(low)), float64(high)))) }
	return limit(from), limit(to)
}

func (s software) ripple(batch *Batch, area image.Rectangle, shift image.Point) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			center := Point{float64(x) + 0.5, float64(y) + 0.5}
			from := center.Sub(Point{float64(shift.X), float64(shift.Y)})
			var tints [MaxRipples]float64
			for i := range batch.Ripples {
				bent, tint := batch.Ripples[i].bend(center)
				from, tints[i] = from.Add(bent), tint
			}
			target := s.target.Pix[s.target.PixOffset(x, y):]
			sample(batch.Texture.Pixels, from).over(target)
			for i, tint := range tints {
				if tint > 0 {
					batch.Ripples[i].Color.Alpha(tint).pixel().light(target)
				}
			}
		}
	}
}

// sample mixes the four pixels around a point. Beyond the edge, the edge repeats.
func sample(source *image.RGBA, at Point) pixel {
	lastX, lastY := source.Rect.Max.X-1, source.Rect.Max.Y-1
	x, y := min(max(int(at.X*256-127.5), 0), lastX<<8), min(max(int(at.Y*256-127.5), 0), lastY<<8)
	right, down := uint32(x&0xff), uint32(y&0xff)
	first := source.PixOffset(x>>8, y>>8)
	var sum pixel
	add := func(offset int, weight uint32) {
		if weight != 0 {
			p := source.Pix[offset : offset+4 : offset+4]
			sum = pixel{sum.r + weight*uint32(p[0]), sum.g + weight*uint32(p[1]), sum.b + weight*uint32(p[2]), sum.a + weight*uint32(p[3])}
		}
	}
	add(first, (256-right)*(256-down))
	add(first+4, right*(256-down))
	add(first+source.Stride, (256-right)*down)
	add(first+source.Stride+4, right*down)
	return pixel{sum.r >> 16, sum.g >> 16, sum.b >> 16, sum.a >> 16}
}
