package viewer

import (
	"time"

	"backpaw/game/internal/replay/seek"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

const (
	// seekBudget is how much of a frame may go to seeking, in slices of seekSteps ticks.
	seekBudget = 10 * time.Millisecond
	seekSteps  = 16

	// nearTicks is further than the fastest play goes in the longest frame.
	nearTicks = 50
)

// projector gets the picture of a tick without holding up the window. In the
// rare seek that takes several frames, the recap stands in.
type projector struct {
	index  *seek.Index
	cursor *seek.Cursor

	frame  sim.Frame
	exact  bool        // frame is not from the recap
	events []sim.Event // of the ticks that the last show played forwards through
}

func newProjector(index *seek.Index, cursor *seek.Cursor) projector {
	p := projector{index: index, cursor: cursor, exact: true}
	cursor.Frame(0, &p.frame)
	return p
}

func (p *projector) isAt(tick rewind.Tick) bool { return p.exact && p.frame.Tick == tick }

// show works towards a tick, and reports whether the picture jumped.
func (p *projector) show(tick rewind.Tick) (jumped bool) {
	p.events = p.events[:0]
	if p.isAt(tick) || tick > p.index.Progress().Ticks {
		return false
	}
	deadline := time.Now().Add(seekBudget)
	distance := tick - p.frame.Tick
	switch {
	case !p.exact || max(distance, -distance) > nearTicks:
		if p.exact = p.reach(tick, deadline); !p.exact {
			p.index.Recap.Frame(tick, &p.frame)
		}
		return true
	case distance < 0:
		p.reach(tick, deadline)
	default:
		for p.frame.Tick < tick && p.reach(p.frame.Tick+1, deadline) {
			p.events = append(p.events, p.cursor.Events(p.frame.Tick)...)
		}
	}
	return false
}

// reach makes frame that of an indexed tick, unless the deadline comes first.
func (p *projector) reach(tick rewind.Tick, deadline time.Time) bool {
	for !p.cursor.Seek(tick, seekSteps) {
		if time.Now().After(deadline) {
			return false
		}
	}
	p.cursor.Frame(tick, &p.frame)
	return true
}
