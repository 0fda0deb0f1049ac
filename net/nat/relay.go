package nat

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"time"
)

const (
	// Often enough to keep a router open, and to save a match from a relay that restarts.
	relayCheckEvery = 5 * time.Second
	maxRelayGrace   = 30 * time.Second
)

// Relayed is the address of a peer that is reached through a [Socket]'s relay.
type Relayed netip.AddrPort

// Network returns "turn".
func (Relayed) Network() string { return "turn" }

// AddrPort returns the peer's address, as the TURN server sees it.
func (r Relayed) AddrPort() netip.AddrPort { return netip.AddrPort(r) }

func (r Relayed) String() string { return r.AddrPort().String() + " by relay" }

// OpenRelay borrows an address on a TURN server, within 5 s, and keeps one until
// the socket is closed. From then on, packets to a [Relayed] leave from that
// address, and packets to it arrive here, from any IP address that was first
// sent to. A socket has one relay at most.
//
// The server is reached from a port of its own. If it forgets the address, as in
// a restart, another is borrowed: see [Socket.RelayChanges]. Both need a socket
// underneath that is a [*net.UDPConn], or from package lag; any other is shared
// with the relay, whose loss is then only reported.
func (s *Socket) OpenRelay(ctx context.Context, server RelayServer) (netip.AddrPort, error) {
	if s.hasRelay.Swap(true) {
		return netip.AddrPort{}, errors.New("the socket already has a relay")
	}
	first, err := s.allocate(ctx, server)
	if err != nil {
		s.hasRelay.Store(false)
		return netip.AddrPort{}, err
	}
	s.relay.Store(first)
	s.relayChanges.last.Address = first.address
	if !s.spawn(&s.relaying, func() { s.keepRelay(server) }) {
		first.close()
		return netip.AddrPort{}, net.ErrClosed
	}
	return first.address, nil
}

// RelayChanges tells when the relay stops working, and when it works again, at
// the same address or another. Only the newest change waits to be read.
func (s *Socket) RelayChanges() <-chan Change { return s.relayChanges.unread }

// keepRelay checks on the allocation, and replaces it when it is lost, until the
// socket closes. The TURN library refreshes it too, but tells nobody when that
// fails, and doesn't try again before it has expired.
func (s *Socket) keepRelay(server RelayServer) {
	defer func() { s.relay.Load().close() }()
	for s.closing.Err() == nil {
		current := s.relay.Load()
		select {
		case <-time.After(relayCheckEvery):
		case <-s.closing.Done():
			return
		}
		next, err := s.renew(current, server)
		if err != nil {
			s.reportRelay(Change{Err: err})
			continue
		}
		s.relay.Store(next)
		s.reportRelay(Change{Address: next.address})
		if next != current {
			current.close()
		}
	}
}

func (s *Socket) reportRelay(change Change) {
	if s.closing.Err() == nil {
		s.relayChanges.report(change)
	}
}

// renew returns an allocation that works. That is the old one if at all
// possible, because peers know its address.
func (s *Socket) renew(old *allocation, server RelayServer) (*allocation, error) {
	err := old.refresh()
	if _, samePort := old.conn.(*sharedConn); err == nil || samePort {
		return old, err
	}
	if errors.Is(err, ErrNoAnswer) && s.relayChanges.last.Err == nil {
		s.reportRelay(Change{Err: err})
	}
	next, failure := s.allocate(s.closing, server)
	if failure != nil {
		return nil, failure
	}
	// Silence may have been an outage that has just ended. TCP can then take as
	// long again to resend; but some servers never speak of what they have forgotten.
	giveUp := time.Now().Add(min(time.Since(old.refreshed), maxRelayGrace))
	for errors.Is(err, ErrNoAnswer) && time.Now().Before(giveUp) {
		err = old.refresh()
	}
	if err == nil {
		next.close()
		return old, nil
	}
	return next, nil
}
