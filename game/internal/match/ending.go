package match

import (
	"fmt"
	"time"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
	"backpaw/rollback"
)

// How long a match waits for others.
const (
	// OutageLimit is how long a silent partner keeps their seat.
	OutageLimit = 60 * time.Second
	// finishLimit bounds the wait for a desync to be explained, or for the
	// spectators to be told.
	finishLimit = 10 * time.Second
	// A goodbye waits six round trips for its answer, within these bounds:
	// someone is waiting for the program to quit.
	minLeaveWait = 2 * time.Second
	maxLeaveWait = 6 * time.Second
)

type phase uint8

const (
	playing     phase = iota
	parting           // our Farewell is sent, and the partner's awaited
	inquiring         // the worlds differ, and we are finding out where
	partnerGone       // the partner is gone; the player may go on with a bot
	flushing          // the result is in; the spectators get the rest
	done
)

// ending is a match's way from playing to done.
type ending struct {
	phase    phase
	deadline time.Time
	leaving  bool               // this side asked to stop
	farewell *protocol.Farewell // the partner's
	desync   *inquiry

	outcome replay.Outcome // while the partner is gone
	reason  string
	result  *Result
}

// Done reports whether the match needs no more updates.
func (m *Match) Done() bool { return m.ending.phase == done }

// Result returns nil until the match has ended.
func (m *Match) Result() *Result { return m.ending.result }

// Leave ends the match early. An online one takes a round trip more, so that
// both players end on the same tick.
func (m *Match) Leave() { m.ending.leaving = true }

// Stop ends the match at once, with no word to the other side.
func (m *Match) Stop() {
	if m.ending.result == nil {
		m.conclude(replay.Left, "")
	}
	m.ending.phase = done
}

// Abandon gives up on the other side, whose connection has ended for good.
func (m *Match) Abandon(outcome replay.Outcome, reason string) {
	if m.upstream != nil {
		m.upstream.end(outcome, reason)
		return
	}
	// Its last words may have come with the news.
	if m.moveTowardEnd(); m.ending.phase == inquiring {
		m.concludeInquiry()
	} else if m.HasPartner() {
		m.losePartner(outcome, reason)
	} else if m.PartnerGone() && m.ending.outcome == outcome {
		m.ending.reason = reason // they didn't just end the match
	}
}

// PartnerGone reports whether the match waits for GoOn or Leave.
func (m *Match) PartnerGone() bool { return m.ending.phase == partnerGone }

// GoOn seats a stand-in for the partner who is gone.
func (m *Match) GoOn(standIn func(seat int) Source) {
	if !m.PartnerGone() {
		return
	}
	seat := m.partner.seat
	m.session.Settle(seat, m.session.Tick())
	m.sources[seat], m.partner = standIn(seat), nil
	m.ending, m.sampled = ending{}, 0
	m.stats.DelayTicks, m.countdown = 0, m.config.CountdownTicks
}

func (m *Match) moveTowardEnd() {
	e := &m.ending
	if mismatch := m.session.Desync(); mismatch != nil && e.desync == nil {
		e.desync = &inquiry{tick: mismatch.Tick}
	}
	switch {
	case e.phase >= flushing:
	case e.phase == partnerGone:
		if e.leaving {
			m.conclude(e.outcome, e.reason)
		}
	case e.desync != nil:
		m.inquire()
	case m.partner != nil:
		m.part()
	case m.journal.over:
		m.conclude(replay.Finished, "")
	case e.leaving:
		m.conclude(replay.Left, "")
	case m.upstream != nil && m.upstream.ended && m.journal.last == m.journal.length():
		m.conclude(m.upstream.outcome, m.upstream.reason)
	}
}

// part ends an online match. Each side sends a Farewell with its last inputs,
// so that both can simulate up to the same tick, whatever was lost on the way.
func (m *Match) part() {
	e := &m.ending
	if e.leaving && e.deadline.IsZero() {
		e.deadline = m.now.Add(min(max(6*m.partner.conn.RTT(), minLeaveWait), maxLeaveWait))
	}
	switch {
	case e.farewell != nil && m.session.Tick() >= m.partner.base:
		m.answerFarewell()
	case e.phase == playing && (m.journal.over || e.leaving):
		e.phase = parting
		m.sendFarewell()
	case e.leaving && !m.now.Before(e.deadline):
		m.losePartner(replay.Left, "")
	case m.Silence() >= OutageLimit:
		m.losePartner(replay.Timeout, fmt.Sprintf(
			"Nothing came from %s for %.0f s. Check the connection, then start a new match.", m.partnerName(), OutageLimit.Seconds()))
	}
}

func (m *Match) partnerName() string { return m.config.Setup.Players()[m.partner.seat] }

func (m *Match) sendFarewell() {
	p := m.partner
	if m.journal.over {
		send(p.conn, &protocol.Checksum{Tick: m.journal.last, Sum: m.checksum(m.journal.last)})
	}
	farewell := &protocol.Farewell{Finished: m.journal.over, After: m.oldestUnacknowledged() - 1}
	for at := farewell.After + 1; at <= m.session.Received(p.ownSeat()); at++ {
		input, _ := m.session.Input(p.ownSeat(), at)
		farewell.Inputs = append(farewell.Inputs, input)
	}
	send(p.conn, farewell)
}

func (m *Match) answerFarewell() {
	e, p := &m.ending, m.partner
	for i, input := range e.farewell.Inputs {
		if err := m.session.AddInput(p.seat, e.farewell.After+1+tick(i), input); err != nil {
			m.losePartner(replay.Left, fmt.Sprintf("%s left with a bad last message: %v.", m.partnerName(), err))
			return
		}
	}
	if e.phase == playing {
		m.session.Settle(p.ownSeat(), m.session.Received(p.seat))
	}
	m.runTo(min(m.session.Received(p.seat), m.session.Received(p.ownSeat())))
	if m.session.Desync() != nil {
		return // the inquiry takes over
	}
	if e.phase == playing {
		m.sendFarewell()
	}
	// Unsynced worlds end at different times, and the first ends both.
	if m.config.Setup.Sync == rollback.Unsynced && e.farewell.Finished {
		m.conclude(replay.Finished, "")
		return
	}
	m.losePartner(replay.Left, m.partnerName()+" ended the match.")
}

func (m *Match) losePartner(outcome replay.Outcome, reason string) {
	e := &m.ending
	switch {
	case m.journal.over:
		m.conclude(replay.Finished, "")
	case e.leaving:
		m.conclude(replay.Left, "")
	case m.config.Patient && !m.awaitsLog():
		e.phase, e.outcome, e.reason = partnerGone, outcome, reason
	default:
		m.conclude(outcome, reason)
	}
}

func (m *Match) conclude(outcome replay.Outcome, reason string) {
	e := &m.ending
	e.result = m.closeJournal(outcome, reason)
	e.phase, e.deadline = flushing, m.now.Add(finishLimit)
}
