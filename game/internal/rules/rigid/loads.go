package rigid

import (
	"iter"
	"math"
)

// Loads is the two heaviest contacts that bore a body in its last tick. Starting
// from them, a few sub-steps are enough to hold up a tall stack.
type Loads [2]Load

// Load is the impulses of a contact in one sub-step. Every snapshot holds two
// for each body, so it is packed small.
type Load struct {
	On      Bearer
	Balance int8   // how much more of the push was at the second point, in 127ths of it
	Push    uint16 // at both points together, in 256ths
	Rub     int16  // the friction, in 32,767ths of the push
}

// Bearer tells apart the bodies and the faces of terrain around one body. Zero
// is none. Far more things share its values than that, but a mix-up costs only a poor first guess.
type Bearer uint8

const (
	bodyBearers = 191
	pushUnit    = one / 256
)

func bodyBearer(id uint16) Bearer { return Bearer(1 + id%bodyBearers) }
func faceBearer(id uint16) Bearer { return Bearer(1 + bodyBearers + id%(math.MaxUint8-bodyBearers)) }

func loadOf(on Bearer, first, second, rub int64) Load {
	push := max(first+second, 1)
	share := func(part, whole int64) int64 { return clamp((2*part*whole+clamp(part, 1)*push)/(2*push), whole) }
	return Load{on, int8(share(second-first, math.MaxInt8)), uint16(min(push/pushUnit, math.MaxUint16)), int16(share(rub, math.MaxInt16))}
}

func (l *Load) impulses() (first, second, rub int64) {
	push := int64(l.Push) * pushUnit
	more := push * int64(l.Balance) / math.MaxInt8
	return (push - more) / 2, (push + more) / 2, push * int64(l.Rub) / math.MaxInt16
}

func (loads *Loads) on(bearer Bearer) *Load {
	for i := range loads {
		if loads[i].On == bearer {
			return &loads[i]
		}
	}
	return nil
}

func (loads *Loads) keep(load Load) {
	switch {
	case load.Push >= loads[0].Push:
		loads[0], loads[1] = load, loads[0]
	case load.Push >= loads[1].Push:
		loads[1] = load
	}
}

// Bearers yields each ID below a limit that may be of a body that bears these loads.
func (loads *Loads) Bearers(limit int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, load := range loads {
			for id := int(load.On) - 1; load.On != 0 && load.On <= bodyBearers && id < limit; id += bodyBearers {
				if !yield(id) {
					return
				}
			}
		}
	}
}
