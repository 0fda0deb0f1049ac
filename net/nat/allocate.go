package nat

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pion/logging"
	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"backpaw/net/internal/udp"
)

const relayTimeout = 5 * time.Second

var errRelayLogin = errors.New("it refused the user name or password")

// OpenRelay borrows an address on a TURN server, within 5 s, and keeps it until
// the socket is closed. From then on, packets to a [Relayed] leave from that
// address, and packets to it arrive here, from any IP address that was first
// sent to. A socket has one relay at most.
func (s *Socket) OpenRelay(ctx context.Context, server RelayServer) (netip.AddrPort, error) {
	ctx, cancel := context.WithTimeout(ctx, relayTimeout)
	defer cancel()
	defer context.AfterFunc(s.closing, cancel)()

	r, err := s.connectRelay(ctx, server)
	if err != nil {
		return netip.AddrPort{}, err
	}
	if !s.swapRelay(nil, r) {
		r.disconnect()
		return netip.AddrPort{}, errors.New("the socket already has a relay")
	}
	lent, err := r.client.AllocateWithContext(ctx)
	if err == nil && !isUnicast(udp.AddrPort(lent.LocalAddr())) {
		_ = lent.Close()
		err = fmt.Errorf("it lent the useless address %s", lent.LocalAddr())
	}
	if err == nil && !s.spawn(func() { s.runRelay(r, lent) }) {
		err = errors.Join(net.ErrClosed, lent.Close())
	}
	if err != nil {
		s.swapRelay(r, nil)
		close(r.drained)
		r.disconnect()
		return netip.AddrPort{}, explainRelay(ctx, err)
	}
	if r.stream == nil {
		s.KeepOpen(r.server)
	}
	return udp.AddrPort(lent.LocalAddr()), nil
}

func (s *Socket) connectRelay(ctx context.Context, server RelayServer) (*relay, error) {
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", server.uri.Host)
	if err != nil || len(ips) == 0 {
		return nil, errors.New("no machine of that name was found")
	}
	// The address that is lent has the server's family, and more peers have IPv4.
	ip := ips[max(0, slices.IndexFunc(ips, func(ip netip.Addr) bool { return ip.Unmap().Is4() }))].Unmap()
	r := &relay{
		server:  netip.AddrPortFrom(ip, uint16(server.uri.Port)),
		unsent:  make(chan relayedPacket, maxUnsent),
		drained: make(chan struct{}),
	}
	config := &turn.ClientConfig{
		Conn:                   s.conn,
		TURNServerAddr:         r.server.String(),
		Username:               server.user,
		Password:               server.password,
		RequestedAddressFamily: turn.RequestedAddressFamilyIPv4,
		LoggerFactory:          &logging.DefaultLoggerFactory{Writer: io.Discard},
	}
	if ip.Is6() {
		config.RequestedAddressFamily = turn.RequestedAddressFamilyIPv6
	}
	if !server.UDP() {
		if r.stream, err = dialStream(ctx, server, r.server); err != nil {
			return nil, err
		}
		config.Conn = turn.NewSTUNConn(r.stream)
	}
	if r.client, err = turn.NewClient(config); err == nil && r.stream != nil {
		err = r.client.Listen()
	}
	if err != nil {
		r.disconnect()
		return nil, err
	}
	return r, nil
}

func dialStream(ctx context.Context, server RelayServer, at netip.AddrPort) (net.Conn, error) {
	dial := new(net.Dialer).DialContext
	if server.uri.Scheme == stun.SchemeTypeTURNS {
		dial = (&tls.Dialer{Config: &tls.Config{ServerName: server.uri.Host}}).DialContext
	}
	stream, err := dial(ctx, "tcp", at.String())
	if _, bad := errors.AsType[*tls.CertificateVerificationError](err); bad {
		return nil, errors.New("its TLS certificate isn't valid")
	}
	if err != nil {
		return nil, ErrNoAnswer
	}
	return stream, nil
}

// explainRelay words an error without quoting the server, whose text could be anything.
func explainRelay(ctx context.Context, err error) error {
	refusal, refused := errors.AsType[*stun.TurnError](err)
	switch {
	case ctx.Err() != nil:
		return ErrNoAnswer
	case errors.Is(err, stun.ErrAttributeNotFound):
		return errors.New("it isn't a TURN server that asks for a password")
	case !refused:
		return err
	case refusal.ErrorCodeAttr.Code == stun.CodeUnauthorized:
		return errRelayLogin
	}
	return fmt.Errorf("it refused with TURN error %d; check the user name and password", refusal.ErrorCodeAttr.Code)
}
