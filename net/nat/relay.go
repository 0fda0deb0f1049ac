package nat

import (
	"encoding/binary"
	"math"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"backpaw/net/internal/udp"
)

const (
	relayFlush = 500 * time.Millisecond // for the last packets, on closing
	maxUnsent  = 256                    // packets
)

// Relayed is the address of a peer that is reached through a [Socket]'s relay.
type Relayed netip.AddrPort

// Network returns "turn".
func (Relayed) Network() string { return "turn" }

// AddrPort returns the peer's address, as the TURN server sees it.
func (r Relayed) AddrPort() netip.AddrPort { return netip.AddrPort(r) }

func (r Relayed) String() string { return r.AddrPort().String() + " by relay" }

// relay is a client of one TURN server. A nil relay drops everything.
type relay struct {
	server  netip.AddrPort
	stream  net.Conn // nil over UDP, which shares the Socket
	client  *turn.Client
	unsent  chan relayedPacket
	drained chan struct{}
}

type relayedPacket struct {
	data []byte
	to   Relayed
}

func (s *Socket) currentRelay() *relay {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.relay
}

func (s *Socket) swapRelay(old, next *relay) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.relay != old {
		return false
	}
	s.relay = next
	return true
}

// runRelay moves packets until the socket closes. Sending has a goroutine and a
// queue because the first packet to a peer waits for the server's permission.
func (s *Socket) runRelay(r *relay, lent net.PacketConn) {
	s.work.Go(func() {
		buf := make([]byte, math.MaxUint16)
		for {
			n, from, err := lent.ReadFrom(buf)
			if err != nil {
				return
			}
			s.receive(buf[:n], Relayed(udp.AddrPort(from)))
		}
	})
	defer close(r.drained)
	defer r.client.Close()
	defer lent.Close()
	for s.closing.Err() == nil || len(r.unsent) > 0 {
		select {
		case p := <-r.unsent:
			_, _ = lent.WriteTo(p.data, net.UDPAddrFromAddrPort(p.to.AddrPort())) // a failure is a loss
		case <-s.closing.Done():
		}
	}
}

func (r *relay) send(data []byte, to Relayed) {
	if r == nil || to.AddrPort().Addr().Is4() != r.server.Addr().Is4() {
		return
	}
	select {
	case r.unsent <- relayedPacket{slices.Clone(data), to}:
	default:
	}
}

// take hands the client a packet from its server, and reports whether it was
// one. The sender decides, because TURN's data frames look like QUIC packets.
func (r *relay) take(data []byte, from net.Addr) bool {
	if r == nil || r.stream != nil || udp.AddrPort(from) != r.server || isBindingSuccess(data) {
		return false
	}
	_, _ = r.client.HandleInbound(data, from) // a bad packet is dropped
	return true
}

func isBindingSuccess(data []byte) bool {
	return stun.IsMessage(data) && binary.BigEndian.Uint16(data) == stun.BindingSuccess.Value()
}

// close lets the last packets leave, once the socket is closing.
func (r *relay) close() {
	if r == nil {
		return
	}
	select {
	case <-r.drained:
	case <-time.After(relayFlush):
	}
	r.disconnect()
}

func (r *relay) disconnect() {
	if r.stream != nil {
		_ = r.stream.Close()
	}
	if r.client != nil {
		r.client.Close()
	}
}
