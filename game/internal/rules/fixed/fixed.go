// Package fixed is Q16.16 arithmetic, which gives the same bits on every machine.
//
// Products and quotients round toward zero, so that a move to the left is the
// exact mirror of a move to the right.
package fixed

// Num is a number with 16 bits on each side of the point.
type Num int32

// One is the number 1.
const One Num = 1 << 16

// FromInt returns a whole number as a Num.
func FromInt(n int32) Num { return Num(n) * One }

// Ratio returns part/whole, or 0 if whole is 0.
func Ratio(part, whole int32) Num { return Num(part).Div(Num(whole)) }

// Floor returns the largest whole number that is not above n.
func (n Num) Floor() int32 { return int32(n >> 16) }

// Mul returns n times m.
func (n Num) Mul(m Num) Num { return Num(int64(n) * int64(m) / int64(One)) }

// Div returns n over m, or 0 if m is 0.
func (n Num) Div(m Num) Num {
	if m == 0 {
		return 0
	}
	return Num(int64(n) * int64(One) / int64(m))
}

// Abs returns n without its sign.
func (n Num) Abs() Num { return max(n, -n) }

// Sign returns -1, 0 or 1 as a plain factor, not in Q16.16: use it with *.
func (n Num) Sign() Num { return min(max(n, -1), 1) }

// Clamp returns the number nearest to n from -limit to limit.
func (n Num) Clamp(limit Num) Num { return min(max(n, -limit), limit) }

// Approach returns n moved toward goal by at most step.
func (n Num) Approach(goal, step Num) Num { return n + (goal - n).Clamp(step) }

// Sqrt returns the square root of n, rounded down, or 0 if n is negative.
func (n Num) Sqrt() Num { return root(int64(n) * int64(One)) }
