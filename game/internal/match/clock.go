package match

import (
	"time"

	"backpaw/game/internal/rules/sim"
)

// TickTime is the length of a tick at normal speed.
const TickTime = time.Second / sim.TickRate

// clock says when ticks are due. It never reads the time; it is told.
type clock struct {
	next time.Time
}

// due reports whether a tick is due. Lost time is made up, but no more than
// maxLagTicks of it.
func (c *clock) due(now time.Time, maxLagTicks int) bool {
	if earliest := now.Add(-time.Duration(maxLagTicks) * TickTime); c.next.Before(earliest) {
		c.next = earliest
	}
	return !c.next.After(now)
}

// pass schedules the tick after the one that was due.
func (c *clock) pass(speed float64) {
	c.next = c.next.Add(time.Duration(float64(TickTime) / speed))
}

// sinceTick returns how far into the present tick a moment lies, in ticks.
func (c *clock) sinceTick(at time.Time) float64 { return 1 - inTicks(c.next.Sub(at)) }

func inTicks(d time.Duration) float64 { return float64(d) / float64(TickTime) }
