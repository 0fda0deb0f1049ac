package match

import (
	"errors"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/rollback"
)

// How a log is played. History is part of the state, so no snapshot can stand
// in for it: spectators, returning guests and take-overs all start at tick 0.
const (
	// catchUpBodyTicks is the work of one update, so that the match stays responsive.
	catchUpBodyTicks = 64_000
	// A spectator keeps this many ticks in hand against jitter,
	spectatorBuffer = 2 * feedBatchTicks
	// hurries a little with more than this many,
	spectatorHurry = 5 * feedBatchTicks
	// and skips ahead with more than this many.
	spectatorSkip = 3 * sim.TickRate
)

// upstream is a spectator's host.
type upstream struct {
	conn     Conn
	flowing  bool // enough is buffered
	skipping bool

	ended   bool
	outcome replay.Outcome
	reason  string
}

func (u *upstream) end(outcome replay.Outcome, reason string) {
	if !u.ended {
		u.ended, u.outcome, u.reason = true, outcome, reason
	}
}

func (m *Match) receiveLog(log *protocol.Log) error {
	j := &m.journal
	limit := m.logEnd()
	if m.upstream != nil {
		limit = m.lastTick
		m.measurePing(m.upstream.conn)
	} else if m.partner != nil {
		m.partner.heard = m.now
	}
	end := j.length() + tick(len(log.Inputs))
	if log.Seats != m.seats() || end > limit || end == j.length() || len(j.checksums)+len(log.Checksums) != int(end/replay.CheckpointTicks) {
		return errors.New("the log doesn't fit the match")
	}
	j.inputs = append(j.inputs, log.Inputs...)
	j.checksums = append(j.checksums, log.Checksums...)
	return nil
}

func (m *Match) receiveEnd(end *protocol.End) error {
	if m.upstream == nil {
		return errOutOfTurn
	}
	reasons := [...]string{
		replay.Left:    "A player ended the match early.",
		replay.Timeout: "A connection was lost before the end of the match.",
		replay.Desync:  "The players' worlds differed, so they stopped.",
	}
	m.upstream.end(end.Outcome, reasons[end.Outcome])
	return nil
}

// logEnd returns the tick to reach at full speed, before the clock matters.
func (m *Match) logEnd() tick {
	switch {
	case m.partner != nil:
		return m.partner.base
	case m.upstream == nil:
		return tick(len(m.config.Played))
	case m.upstream.skipping:
		return m.journal.length() - spectatorBuffer
	}
	return 0
}

func (m *Match) awaitsLog() bool { return m.session.Tick() < m.logEnd() && !m.journal.over }

// catchUp plays a slice of the log, and reports whether more is ready.
func (m *Match) catchUp() (busy bool) {
	if u := m.upstream; u != nil {
		u.skipping = m.awaitsLog() || m.journal.length()-m.session.Tick() > spectatorSkip
	}
	for range catchUpBodyTicks / m.config.Setup.World.Arena.BodyLimit {
		if m.ending.phase != playing || !m.awaitsLog() || !m.playLogged() {
			return false
		}
		if m.partner != nil {
			m.partner.heard = m.now // it is we who keep the other waiting
		}
	}
	return true
}

// playLogged simulates the log's next tick, if there is one.
func (m *Match) playLogged() bool {
	next := m.session.Tick() + 1
	if next > m.journal.length() {
		return false
	}
	for seat, buttons := range m.journal.inputs[next-1][:m.seats()] {
		m.addOwn(seat, next, rollback.Input(buttons))
	}
	return m.session.Advance()
}

// playBuffered is a spectator's tick. It returns the speed of the next.
func (m *Match) playBuffered() float64 {
	u := m.upstream
	backlog := m.journal.length() - m.session.Tick()
	u.flowing = (u.flowing || u.ended || backlog >= spectatorBuffer) && m.playLogged()
	if m.stalled = !u.flowing; backlog > spectatorHurry {
		return 1.1
	}
	return 1
}
