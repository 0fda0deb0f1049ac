package match

import (
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/net/wire"
)

// graphTicks is the length of the rollback graph.
const graphTicks = 4 * sim.TickRate

// NetStats is one side's experience of the network.
type NetStats struct {
	Rollbacks    int
	MaxRollback  int // ticks
	StalledTicks int
	DelayTicks   int
	Ping         time.Duration // now in a Picture; the median in a Result
	Loss         float64       // of recent datagrams from the partner, from 0 to 1
	OffsetTicks  float64       // how far this side is ahead of level
	Depths       [graphTicks]uint8
}

// countRollback records a repair of the present tick.
func (s *NetStats) countRollback(depth int) {
	if depth > 0 {
		s.Rollbacks++
		s.MaxRollback = max(s.MaxRollback, depth)
		s.Depths[graphTicks-1] = uint8(depth)
	}
}

func (s *NetStats) scrollGraph() {
	copy(s.Depths[:], s.Depths[1:])
	s.Depths[graphTicks-1] = 0
}

// pingHistogram counts round trips by the millisecond, so that a median of any
// length of match takes fixed memory.
type pingHistogram struct {
	counts [4096]int32
	total  int32
}

func (h *pingHistogram) add(ping time.Duration) {
	h.counts[min(ping.Round(time.Millisecond).Milliseconds(), int64(len(h.counts)-1))]++
	h.total++
}

func (h *pingHistogram) median() time.Duration {
	var seen int32
	for ms, count := range h.counts {
		if seen += count; 2*seen >= h.total {
			return time.Duration(ms) * time.Millisecond
		}
	}
	return 0
}

// lossMeter estimates loss from the gaps in sequence numbers.
type lossMeter struct {
	last              uint8
	expected, arrived float64
}

func (l *lossMeter) add(sequence uint8) {
	const memory = 300 // datagrams
	l.arrived++
	// A gap of more than half the range is a straggler, whose place was counted.
	if gap := (sequence - l.last) % wire.CounterModulus; gap < wire.CounterModulus/2 {
		l.last = sequence
		l.expected += float64(gap)
	}
	if l.expected > memory {
		l.expected, l.arrived = l.expected/2, l.arrived/2
	}
}

func (l *lossMeter) loss() float64 { return max(0, (l.expected-l.arrived)/max(l.expected, 1)) }
