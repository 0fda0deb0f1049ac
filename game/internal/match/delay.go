package match

import (
	"math"

	"backpaw/game/internal/rules/sim"
	"backpaw/rollback"
)

// The limits of input delay, in ticks.
const (
	// AutoDelay makes the delay follow the network.
	AutoDelay = -1
	// MaxDelay is enough for lockstep to cover a second each way.
	MaxDelay = 60
	// maxAutoDelay is as much as rollback trades for fewer corrections.
	maxAutoDelay = 3
)

// wantedDelay returns the delay that suits a link, given the present one. It
// moves only when the link has clearly changed, because a steady delay is
// easier to play with than a low one.
func wantedDelay(sync rollback.Sync, present int, oneWayTicks, jitterTicks, loss float64) int {
	switch sync {
	case rollback.Lockstep:
		// Each datagram repeats the one before, so a loss costs one tick.
		needed := int(math.Ceil(oneWayTicks + 0.5 + 3*jitterTicks + min(20*loss, 2)))
		if needed > present || needed < present-1 {
			return min(needed, MaxDelay)
		}
	case rollback.Rollback:
		// Hide half of the latency, and predict the rest.
		if ideal := min(oneWayTicks/2, maxAutoDelay); math.Abs(ideal-float64(present)) > 0.7 {
			return int(math.Round(ideal))
		}
	case rollback.Unsynced:
		return 0
	}
	return present
}

// followNetwork samples the ping, and adjusts an automatic delay twice a second.
func (m *Match) followNetwork(p *partner) {
	if m.session.Tick()%(sim.TickRate/2) != 0 {
		return
	}
	m.measurePing(p.conn)
	m.stats.Loss = p.loss.loss()
	if m.config.InputDelay == AutoDelay {
		m.stats.DelayTicks = wantedDelay(m.config.Setup.Sync, m.stats.DelayTicks,
			inTicks(m.stats.Ping)/2, p.timeSync.Jitter(), m.stats.Loss)
	}
}

func (m *Match) measurePing(conn Conn) {
	m.stats.Ping = conn.RTT()
	m.pings.add(m.stats.Ping)
}
