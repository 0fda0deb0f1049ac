// Package fixed is Q16.16 arithmetic, which gives the same bits on every machine.
package fixed

// Num is a number with 16 bits on each side of the point.
type Num int32

// One is the number 1.
const One Num = 1 << 16

// Vec is a point or a direction, with y down.
type Vec struct{ X, Y Num }
