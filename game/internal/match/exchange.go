package match

import (
	"errors"
	"fmt"
	"math"
	"time"

	"backpaw/net/wire"
	"backpaw/rollback"
)

const (
	// After this much silence, datagrams go only this often. Sending at full
	// rate into an outage fills QUIC's window, and delays recovery by seconds.
	backoff = 250 * time.Millisecond
	// A change of input goes out this many ticks in a row, to outlast a loss.
	// Otherwise every other tick will do: the partner predicts "no change".
	changeRepeats = 3
	// maxDatagramsPerUpdate keeps a flood from holding up the clock.
	maxDatagramsPerUpdate = 256
)

// exchange is the state of the flow of inputs to and from a partner.
type exchange struct {
	acked  tick // it has our inputs up to here
	newest tick // of its datagrams

	sequence uint8
	sentAt   time.Time
	sentUpTo tick
	sweep    tick // where the next range of older inputs starts
	warned   bool

	datagram wire.Datagram
	encoder  wire.Encoder
	decoder  wire.Decoder
}

// ownNewest returns the tick of our newest input. The countdown runs on the
// same scale, up to the tick where play begins.
func (m *Match) ownNewest() tick {
	return m.session.Received(m.partner.ownSeat()) - tick(m.countdown)
}

func (m *Match) sendDatagram() {
	p := m.partner
	if !m.shouldSend() {
		return
	}
	p.sequence = (p.sequence + 1) % wire.CounterModulus
	p.sentAt, p.sentUpTo = m.now, m.ownNewest()
	p.datagram = wire.Datagram{
		Match: p.number, Sequence: p.sequence,
		Newest: int32(p.sentUpTo), Ack: int32(m.session.Received(p.seat)),
		Lead: int16(math.Round(p.timeSync.Lead() * wire.LeadUnit)),
		Runs: p.datagram.Runs,
	}
	m.encodeUnacknowledged()
	p.conn.SendDatagram(p.encoder.Data())
}

func (m *Match) shouldSend() bool {
	p := m.partner
	waited := m.now.Sub(p.sentAt)
	switch {
	case m.ending.phase >= partnerGone || m.awaitsLog():
		return false
	case p.seat == GuestSeat && !p.ready:
		return false // the guest takes our first datagram as the start of the countdown
	case m.Silence() > backoff:
		return waited >= backoff
	case waited > 3*TickTime/2:
		return true
	}
	newest := m.ownNewest()
	return newest > p.sentUpTo && (m.config.Setup.Sync == rollback.Lockstep || m.changedLately(newest))
}

func (m *Match) changedLately(newest tick) bool {
	seat := m.partner.ownSeat()
	held, _ := m.session.Input(seat, newest)
	for at := min(newest-changeRepeats, m.partner.sentUpTo); at < newest; at++ {
		if input, _ := m.session.Input(seat, at); input != held {
			return true
		}
	}
	return false
}

// oldestUnacknowledged goes no further back than the session remembers. An
// honest partner has acknowledged all before that.
func (m *Match) oldestUnacknowledged() tick {
	return max(m.partner.acked+1, m.session.Confirmed()-rollback.MaxLead+2)
}

// encodeUnacknowledged encodes every input that the partner may lack. When a
// player mashes buttons they may not fit. Then datagrams take turns: one has
// the newest inputs, which the partner needs soonest, and the next has a range
// of the older ones, which fills any holes.
func (m *Match) encodeUnacknowledged() {
	p := m.partner
	oldest, newest := m.oldestUnacknowledged(), tick(p.datagram.Newest)
	end := m.encodeFrom(min(oldest, newest+1))
	switch {
	case end > newest:
		p.sweep = 0
	case p.sequence%2 == 0:
		for end <= newest {
			end = m.encodeFrom(tick(p.datagram.First) + newest + 1 - end)
		}
	case p.sweep > oldest && p.sweep <= newest:
		p.sweep = m.encodeFrom(p.sweep)
	default:
		p.sweep = end
	}
}

// encodeFrom encodes as many inputs from a tick on as fit, and returns the tick after them.
func (m *Match) encodeFrom(first tick) (end tick) {
	p := m.partner
	g := &p.datagram
	g.First, g.Runs = int32(first), g.Runs[:0]
	for end = first; end <= tick(g.Newest); end++ {
		input, _ := m.session.Input(p.ownSeat(), end)
		if n := len(g.Runs) - 1; n >= 0 && g.Runs[n].Input == uint16(input) && g.Runs[n].Length < wire.MaxRunLength {
			g.Runs[n].Length++
		} else if len(g.Runs) < wire.MaxRuns {
			g.Runs = append(g.Runs, wire.Run{Length: 1, Input: uint16(input)})
		} else {
			break
		}
	}
	for {
		p.encoder.Reset()
		if g.Encode(&p.encoder); len(p.encoder.Data()) <= wire.MaxDatagram {
			return end
		}
		end -= tick(g.Runs[len(g.Runs)-1].Length)
		g.Runs = g.Runs[:len(g.Runs)-1]
	}
}

func (m *Match) receiveDatagrams() {
	p := m.partner
	for range maxDatagramsPerUpdate {
		data, at, ok := p.conn.PollDatagram()
		if !ok {
			return
		}
		if err := m.receiveDatagram(data, at); err != nil && !p.warned {
			p.warned = true
			m.warn(fmt.Sprintf("A bad packet from the other player was dropped: %v. If the match stops, check that you both run the same build.", err))
		}
	}
}

var errFalseAck = errors.New("it acknowledges inputs that were never sent")

func (m *Match) receiveDatagram(data []byte, at time.Time) error {
	p := m.partner
	g := &p.datagram
	if err := g.Decode(&p.decoder, data); err != nil {
		return err
	}
	if g.Match != p.number || m.ending.phase >= partnerGone || m.awaitsLog() || m.journal.over {
		return nil
	}
	if tick(g.Ack) > m.session.Received(p.ownSeat()) {
		return errFalseAck
	}
	if tick(g.Newest)-m.session.Confirmed() > rollback.MaxLead {
		return fmt.Errorf("its tick %d is too far ahead", g.Newest)
	}
	before := m.session.Received(p.seat)
	if err := m.addRuns(g); err != nil {
		return err
	}
	p.loss.add(g.Sequence)
	counting := tick(g.Newest) > p.newest && tick(g.Newest) <= p.base
	if counting || tick(g.Ack) > p.acked || m.session.Received(p.seat) > before {
		p.heard = m.now
	}
	if tick(g.Newest) > p.newest {
		p.newest = tick(g.Newest)
		m.followClock(at, float64(g.Lead)/wire.LeadUnit)
	}
	p.acked, p.ready = max(p.acked, tick(g.Ack)), true
	return nil
}

func (m *Match) addRuns(g *wire.Datagram) error {
	at := tick(g.First)
	for _, run := range g.Runs {
		for range run.Length {
			if err := m.session.AddInput(m.partner.seat, at, rollback.Input(run.Input)); err != nil {
				return fmt.Errorf("tick %d: %w", at, err)
			}
			at++
		}
	}
	return nil
}

// followClock learns from the arrival of the partner's newest datagram.
func (m *Match) followClock(arrived time.Time, partnerLead float64) {
	p := m.partner
	switch {
	case m.countdown > 0 && p.seat == HostSeat:
		// Nothing moves yet, so the guest can simply set its clock by the host's.
		left := float64(p.base-p.newest) - inTicks(p.conn.RTT()/2+m.now.Sub(arrived))
		if left < float64(m.countdown)-m.clock.sinceTick(m.now) {
			whole, part := math.Modf(max(left, 0))
			m.countdown = min(int(whole)+1, m.countdown)
			m.clock.next = m.now.Add(time.Duration(part * float64(TickTime)))
		}
	case !m.stalled && p.newest > p.base:
		position := float64(m.session.Tick()) + m.clock.sinceTick(arrived)
		p.timeSync.Observe(position-float64(p.newest), partnerLead)
		m.stats.OffsetTicks = p.timeSync.Offset()
	}
}

// The session must remember every input that an honest partner can lack.
const _ = uint(rollback.MaxLead - 2*(rollback.MaxWindow+MaxDelay+2))
