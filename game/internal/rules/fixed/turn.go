package fixed

// Tau is the radians in a turn.
const Tau Num = 411775

// Heading returns the direction of length 1 that is so many turns clockwise
// from the right: the cosine and the sine. It is exact at each quarter turn.
func Heading(turns Num) Vec {
	const quarter = One / 4
	part := turns & (quarter - 1)
	v := Vec{X: One}
	if part != 0 {
		v = Vec{sine(quarter - part), sine(part)}
	}
	for range turns & (One - 1) / quarter {
		v = v.Perp()
	}
	return v
}

// sine sums Taylor's series, with 30 bits after the point, for up to a quarter turn.
func sine(turns Num) Num {
	const one, tau = 1 << 30, 6746518852
	x := int64(turns) * tau >> 16
	square, sum := x*x>>30, int64(one)
	sum = one - square*sum>>30/(8*9)
	sum = one - square*sum>>30/(6*7)
	sum = one - square*sum>>30/(4*5)
	sum = one - square*sum>>30/(2*3)
	return Num((x*sum + 1<<43) >> 44)
}

// Perp returns v turned clockwise by a quarter.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Cross returns the cross product, which is positive if u is clockwise of v.
func (v Vec) Cross(u Vec) Num { return v.Perp().Dot(u) }

// Turned returns v turned as far as a heading is from the right.
func (v Vec) Turned(heading Vec) Vec { return heading.Scale(v.X).Add(heading.Perp().Scale(v.Y)) }
