package nat

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"backpaw/net/internal/udp"
)

// streamStall is how long a write may wait for room in a TCP stream's buffer.
const streamStall = 30 * time.Second

func (r RelayServer) resolve(ctx context.Context) (netip.AddrPort, error) {
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", r.uri.Host)
	if failure, ok := errors.AsType[*net.DNSError](err); ok && !failure.IsNotFound {
		return netip.AddrPort{}, errors.New("its name can't be looked up, because no DNS server answers")
	} else if err != nil || len(ips) == 0 {
		return netip.AddrPort{}, errors.New("no machine of that name was found")
	}
	// The address that is lent has the server's family, and more peers have IPv4.
	ip := ips[max(0, slices.IndexFunc(ips, func(ip netip.Addr) bool { return ip.Unmap().Is4() }))]
	return netip.AddrPortFrom(ip.Unmap(), uint16(r.uri.Port)), nil
}

// dialRelay connects from a fresh port. A server knows an allocation by the port
// that asked for it, and refuses that port another until the first has expired.
// The game's own port would be refused for minutes after a crash.
func (s *Socket) dialRelay(ctx context.Context, server RelayServer, at netip.AddrPort) (net.PacketConn, error) {
	if !server.UDP() {
		return dialStream(ctx, server, at)
	}
	socket, err := s.conn.Sibling()
	if errors.Is(err, errors.ErrUnsupported) {
		shared := &sharedConn{s.conn, at, udp.NewQueue()}
		s.shared.Store(shared)
		return shared, nil
	} else if err != nil {
		return nil, fmt.Errorf("no socket can be opened for it: %w", err)
	}
	return udp.Wrap(socket), nil
}

func dialStream(ctx context.Context, server RelayServer, at netip.AddrPort) (net.PacketConn, error) {
	dial := new(net.Dialer).DialContext
	if server.uri.Scheme == stun.SchemeTypeTURNS {
		dial = (&tls.Dialer{Config: &tls.Config{ServerName: server.uri.Host}}).DialContext
	}
	conn, err := dial(ctx, "tcp", at.String())
	if _, bad := errors.AsType[*tls.CertificateVerificationError](err); bad {
		return nil, errors.New("its TLS certificate isn't valid")
	}
	if err != nil {
		return nil, ErrNoAnswer
	}
	return turn.NewSTUNConn(stream{conn}), nil
}

// stream closes itself when a write fails or stalls, so that its reader notices.
type stream struct{ net.Conn }

func (s stream) Write(data []byte) (int, error) {
	_ = s.SetWriteDeadline(time.Now().Add(streamStall)) // if that fails, so does the write
	n, err := s.Conn.Write(data)
	if err != nil {
		_ = s.Close()
	}
	return n, err
}
