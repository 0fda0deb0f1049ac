package controls

import (
	"math"
	"time"
)

// wheelPause is the silence after which scrolling is a new gesture.
const wheelPause = 200 * time.Millisecond

// wheel makes whole steps of scrolling. A notch is 1 on most systems, but a
// trackpad sends a fraction in every frame, and macOS a tenth for a slow notch.
type wheel struct {
	turned   float64 // since the last step
	remember time.Duration
}

func (w *wheel) steps(turn float64, elapsed time.Duration) int {
	if turn == 0 {
		w.remember -= elapsed
		return 0
	}
	if w.remember <= 0 { // a gesture's first step comes at once, however small
		w.turned, turn = 0, math.Copysign(max(math.Abs(turn), 1), turn)
	}
	whole, rest := math.Modf(w.turned + turn)
	w.turned, w.remember = rest, wheelPause
	return int(whole)
}
