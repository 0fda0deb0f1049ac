package match

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/wire"
	"backpaw/rollback"
)

// partner is the other player of an online match.
type partner struct {
	conn   Conn
	seat   int
	number uint8 // of the match
	token  []byte
	feed   *feed // brings a returning guest up to date

	entered bool      // its messages are about this match
	base    tick      // where play began, or began again
	ready   bool      // it has the match, so the countdown may run
	heard   time.Time // when it last told us something new
	exchange
	timeSync rollback.TimeSync
	loss     lossMeter
}

// ownSeat returns the seat opposite the partner's.
func (p *partner) ownSeat() int { return HostSeat + GuestSeat - p.seat }

// Host starts an online match, and sends the guest all that it needs to Enter.
func Host(config Config, conn Conn, number uint8, token []byte) (*Match, error) {
	m, err := newMatch(config)
	if err = cmp.Or(err, CheckOnline(config.Setup.World.Rules)); err != nil {
		return nil, err
	}
	m.admit(conn, number, token)
	return m, nil
}

// Enter returns the other side of the match that a host's Start announces: the
// guest's, or a spectator's if config has nobody for the guest's seat.
func Enter(config Config, conn Conn, start *protocol.Start) (*Match, error) {
	config.Setup, config.CountdownTicks = start.Setup, start.CountdownTicks
	m, err := newMatch(config)
	if err != nil {
		return nil, err
	}
	if m.sources[GuestSeat] == nil {
		m.upstream, m.online = &upstream{conn: conn}, true
		m.countdown, m.stats.DelayTicks = 0, 0
		return m, nil
	}
	m.seatPartner(&partner{conn: conn, seat: HostSeat, number: start.Number, base: start.Played, entered: true})
	send(conn, &protocol.Entered{Number: start.Number})
	return m, nil
}

// CheckOnline refuses a match with no panda for the guest, or with a seat whose inputs nobody would send.
func CheckOnline(rules sim.Rules) error {
	if rules.Players != OnlineSeats || rules.Seats != OnlineSeats {
		return fmt.Errorf("an online match needs %d pandas and seats, and this one has %d and %d", OnlineSeats, rules.Players, rules.Seats)
	}
	return nil
}

func (m *Match) seatPartner(p *partner) {
	p.acked, p.newest = p.base, p.base-protocol.MaxCountdownTicks-1
	m.partner, m.online, m.countdown = p, true, m.config.CountdownTicks
	if m.config.InputDelay == AutoDelay {
		m.stats.DelayTicks = wantedDelay(m.config.Setup.Sync, 0, inTicks(p.conn.RTT())/2, 0, 0)
	}
}

func (m *Match) admit(conn Conn, number uint8, token []byte) {
	p := &partner{conn: conn, seat: GuestSeat, number: number % wire.CounterModulus, token: token, base: m.journal.last}
	p.feed = &feed{conn: conn}
	m.seatPartner(p)
	send(conn, &protocol.Start{
		Number: p.number, Setup: m.config.Setup, Token: token,
		Played: p.base, CountdownTicks: m.countdown,
	})
}

// Connected reports whether the match depends on another peer.
func (m *Match) Connected() bool { return m.partner != nil || m.upstream != nil }

// HasPartner reports whether the other player's seat is still theirs.
func (m *Match) HasPartner() bool { return m.partner != nil && m.ending.phase < partnerGone }

// Answered reports whether the partner has shown any sign of having the match.
func (m *Match) Answered() bool {
	return m.partner == nil || m.partner.entered || m.partner.ready || m.journal.last > 0
}

// Number returns the number in the datagrams of a match that has a partner.
func (m *Match) Number() uint8 { return m.partner.number }

// Resumable reports whether a new connection needs no more than Reconnect. Until
// the log has arrived whole it doesn't: nobody knows how much of it was lost.
func (m *Match) Resumable() bool { return m.HasPartner() && !m.awaitsLog() }

// Reconnect goes on over a new connection to a partner who still has the match.
func (m *Match) Reconnect(conn Conn) {
	m.partner.conn, m.partner.entered = conn, true
	if m.ending.phase == parting {
		m.sendFarewell()
	}
}

// Readmit gives the seat back to a guest who has lost the match with its
// process. What the host received of its inputs stands, and what the host
// predicted for the rest becomes true, so nothing that the host saw is undone.
func (m *Match) Readmit(conn Conn, number uint8) {
	m.session.Settle(HostSeat, m.session.Settle(GuestSeat, m.session.Received(HostSeat)))
	m.runTo(m.session.Received(HostSeat))
	m.admit(conn, number, m.partner.token)
	m.sampled = 0
	if m.ending.phase == parting {
		m.ending.phase = playing // to part again, from the new connection
	}
}

// Silence returns how long the partner has told us nothing new.
func (m *Match) Silence() time.Duration {
	if m.partner == nil || m.partner.heard.IsZero() {
		return 0
	}
	return m.now.Sub(m.partner.heard)
}

var errOutOfTurn = errors.New("a message came out of turn")

// Receive takes a message from the partner, or from a spectator's host. An
// error means that the peer broke the protocol, and should be dropped.
func (m *Match) Receive(message protocol.Message) error {
	if m.ending.phase >= partnerGone {
		return nil
	}
	if p := m.partner; p != nil && !p.entered {
		answer, ok := message.(*protocol.Entered)
		p.entered = ok && answer.Number == p.number
		return nil
	}
	switch message := message.(type) {
	case *protocol.Log:
		return m.receiveLog(message)
	case *protocol.End:
		return m.receiveEnd(message)
	}
	if m.partner == nil {
		return errOutOfTurn
	}
	switch message := message.(type) {
	case *protocol.Checksum:
		if err := m.session.Expect(message.Tick, message.Sum); err != nil && !m.awaitsLog() {
			return fmt.Errorf("a checksum for tick %d: %w", message.Tick, err)
		}
	case *protocol.Farewell:
		m.ending.farewell = message
	case *protocol.Evidence:
		m.receiveEvidence(message)
	case *protocol.Snapshot:
		return m.receiveSnapshot(message)
	default:
		return errOutOfTurn
	}
	return nil
}
