package rewind

import "math"

// curveTicks is the widest gap across which a velocity still says something
// about the path. Wider ones, left by thinning, are crossed in a straight line.
const curveTicks = 2 * TrackStride

// between returns the sample elapsed ticks from a, on the way to b, which is
// gap ticks from a. Both are negative if b is the earlier.
func between(a, b Sample, elapsed, gap int64) Sample {
	x, vx := curve(int64(a.X), int64(a.VX), int64(b.X), int64(b.VX), elapsed, gap)
	y, vy := curve(int64(a.Y), int64(a.VY), int64(b.Y), int64(b.VY), elapsed, gap)
	return Sample{X: clampInt16(x), Y: clampInt16(y), VX: clampInt8(vx), VY: clampInt8(vy)}
}

// curve is the cubic Hermite spline from place p0 with velocity v0 to p1 with
// v1. It follows free flight exactly.
func curve(p0, v0, p1, v1, elapsed, gap int64) (place, velocity int64) {
	distance := p1 - p0
	if gap > curveTicks || gap < -curveTicks {
		return p0 + divideRounded(distance*elapsed, gap), divideRounded(distance, gap)
	}
	square := 3*distance - (2*v0+v1)*gap
	cube := (v0+v1)*gap - 2*distance
	scale := gap * gap * gap
	place = p0 + v0*elapsed + divideRounded((square*gap+cube*elapsed)*elapsed*elapsed, scale)
	velocity = v0 + divideRounded((2*square*gap+3*cube*elapsed)*elapsed, scale)
	return place, velocity
}

// coast moves a body that has a sample on one side only: it was just born, or
// is about to die.
func coast(s Sample, elapsed int64) Sample {
	elapsed = min(max(elapsed, -TrackStride/2), TrackStride/2)
	s.X = clampInt16(int64(s.X) + int64(s.VX)*elapsed)
	s.Y = clampInt16(int64(s.Y) + int64(s.VY)*elapsed)
	return s
}

func divideRounded(n, d int64) int64 {
	if (n < 0) != (d < 0) {
		return (n - d/2) / d
	}
	return (n + d/2) / d
}

func clampInt16(v int64) int16 { return int16(min(max(v, math.MinInt16), math.MaxInt16)) }

func clampInt8(v int64) int8 { return int8(min(max(v, math.MinInt8), math.MaxInt8)) }
