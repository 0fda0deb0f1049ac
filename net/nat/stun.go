package nat

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/pion/stun/v4"

	"backpaw/net/internal/udp"
)

const (
	answerTimeout = 3 * time.Second
	resendEvery   = 400 * time.Millisecond
	// Many routers forget a flow after 30 s of silence.
	keepOpenEvery = 20 * time.Second
)

// ErrNoAnswer means that a server or a router stayed silent.
var ErrNoAnswer = errors.New("no answer")

type transactionID = [stun.TransactionIDSize]byte

// PublicAddress asks a STUN server where this socket's packets seem to come
// from, and waits up to 3 s. Any TURN server answers too. The router may forget
// the address unless [Socket.KeepOpen] runs.
func (s *Socket) PublicAddress(ctx context.Context, server netip.AddrPort) (netip.AddrPort, error) {
	request := stun.MustBuild(stun.TransactionID, stun.BindingRequest, stun.Fingerprint)
	answers := make(chan *stun.Message, 1)
	s.mu.Lock()
	s.queries[request.TransactionID] = answers
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.queries, request.TransactionID)
	}()

	for giveUp := time.After(answerTimeout); ; {
		if _, err := s.conn.WriteTo(request.Raw, net.UDPAddrFromAddrPort(server)); err != nil {
			return netip.AddrPort{}, err
		}
		select {
		case answer := <-answers:
			return mappedAddress(answer)
		case <-time.After(resendEvery):
		case <-giveUp:
			return netip.AddrPort{}, ErrNoAnswer
		case <-ctx.Done():
			return netip.AddrPort{}, ctx.Err()
		}
	}
}

func (s *Socket) answer(message *stun.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case s.queries[message.TransactionID] <- message:
	default: // unasked for, or a duplicate
	}
}

func mappedAddress(answer *stun.Message) (netip.AddrPort, error) {
	var mapped stun.XORMappedAddress
	err := mapped.GetFrom(answer)
	at := udp.AddrPort(&net.UDPAddr{IP: mapped.IP, Port: mapped.Port})
	if err != nil || !isUnicast(at) {
		return netip.AddrPort{}, errors.New("its answer holds no address")
	}
	return at, nil
}

func isUnicast(at netip.AddrPort) bool {
	return at.Port() != 0 && (at.Addr().IsGlobalUnicast() || at.Addr().IsLoopback())
}

// KeepOpen sends a STUN server a request every 20 s until the socket is closed,
// so that the router keeps the socket's public address. It returns at once.
func (s *Socket) KeepOpen(server netip.AddrPort) {
	s.spawn(&s.work, func() {
		for {
			select {
			case <-time.After(keepOpenEvery):
				_, _ = s.PublicAddress(s.closing, server)
			case <-s.closing.Done():
				return
			}
		}
	})
}

// sharedSpace is what providers number their customers from, behind a NAT of
// their own (RFC 6598). Some VPNs use it too.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

// IsPublic reports whether ip can be reached from across the Internet.
func IsPublic(ip netip.Addr) bool {
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && !sharedSpace.Contains(ip.Unmap())
}
