package nat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/logging"
	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"backpaw/net/internal/udp"
)

const (
	relayTimeout = 5 * time.Second
	relayFlush   = 500 * time.Millisecond // for the last packets, on closing
	maxUnsent    = 256                    // packets
	maxPortsUsed = 3                      // for one allocation, as RFC 8656, 7.4 advises
	// A peer's permission lasts 5 minutes, and a refresh that is lost isn't made up for.
	permitEvery = 30 * time.Second
)

// allocation is one address that a TURN server has lent, and the client that holds it.
type allocation struct {
	address netip.AddrPort
	account RelayServer
	conn    net.PacketConn // to the server
	client  *turn.Client
	refusal atomic.Int32 // the code of the server's last error about allocating

	alive   context.Context // ends with the socket, or if the connection or the client breaks
	end     context.CancelFunc
	unsent  chan relayedPacket
	drained chan struct{}
	closed  chan struct{}
	work    sync.WaitGroup

	nonce     stun.Nonce
	refreshed time.Time
}

type relayedPacket struct {
	data []byte
	to   Relayed
}

// allocate borrows an address, within 5 s.
func (s *Socket) allocate(ctx context.Context, server RelayServer) (a *allocation, err error) {
	ctx, cancel := context.WithTimeout(ctx, relayTimeout)
	defer cancel()
	defer context.AfterFunc(s.closing, cancel)()
	at, err := server.resolve(ctx)
	if err != nil {
		return nil, err
	}
	// Even a fresh port may leave the router as one that the server still knows.
	for range maxPortsUsed {
		if a, err = s.connectRelay(ctx, server, at); err != nil {
			return nil, err
		}
		if err = a.borrow(ctx, s.receive); err == nil {
			return a, nil
		}
		defer a.disconnect() // only then, or the next try might get the same port
		if !errors.Is(err, relayRefusal(stun.CodeAllocMismatch)) {
			break
		}
	}
	return nil, err
}

func (s *Socket) connectRelay(ctx context.Context, server RelayServer, at netip.AddrPort) (*allocation, error) {
	conn, err := s.dialRelay(ctx, server, at)
	if err != nil {
		return nil, err
	}
	config := &turn.ClientConfig{
		Conn:                      conn,
		TURNServerAddr:            at.String(),
		Username:                  server.user,
		Password:                  server.password,
		RequestedAddressFamily:    turn.RequestedAddressFamilyIPv4,
		PermissionRefreshInterval: permitEvery,
		LoggerFactory:             &logging.DefaultLoggerFactory{Writer: io.Discard},
	}
	if at.Addr().Is6() {
		config.RequestedAddressFamily = turn.RequestedAddressFamilyIPv6
	}
	a := &allocation{
		account: server, conn: conn,
		unsent: make(chan relayedPacket, maxUnsent), drained: make(chan struct{}), closed: make(chan struct{}),
	}
	if a.client, err = turn.NewClient(config); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	a.alive, a.end = context.WithCancel(s.closing)
	a.work.Go(func() { a.hearServer(at) })
	return a, nil
}

// borrow asks for the address, and starts moving its packets.
func (a *allocation) borrow(ctx context.Context, receive func([]byte, net.Addr)) error {
	lent, err := a.client.AllocateWithContext(ctx)
	if err != nil {
		return explainRelay(err, stun.ErrorCode(a.refusal.Load()))
	}
	if a.address, a.refreshed = udp.AddrPort(lent.LocalAddr()), time.Now(); !isUnicast(a.address) {
		_ = lent.Close() // it expires otherwise
		return fmt.Errorf("it lent the useless address %s", a.address)
	}
	a.work.Go(func() { a.hearPeers(lent, receive) })
	a.work.Go(func() { a.sendToPeers(lent) })
	context.AfterFunc(a.alive, a.windDown)
	return nil
}

// hearServer stands in for the client's own loop, which stops without a word.
func (a *allocation) hearServer(server netip.AddrPort) {
	defer a.end()
	for buf := make([]byte, math.MaxUint16); ; {
		n, from, err := a.conn.ReadFrom(buf)
		if err != nil {
			return
		}
		if udp.AddrPort(from) != server {
			continue
		}
		if code := allocateError(buf[:n]); code != 0 {
			a.refusal.Store(int32(code))
		}
		_, _ = a.client.HandleInbound(buf[:n], from) // a bad packet is dropped
	}
}

func (a *allocation) hearPeers(lent net.PacketConn, receive func([]byte, net.Addr)) {
	defer a.end()
	for buf := make([]byte, math.MaxUint16); ; {
		n, from, err := lent.ReadFrom(buf)
		if err != nil {
			return
		}
		receive(buf[:n], Relayed(udp.AddrPort(from)))
	}
}

// sendToPeers has a goroutine and a queue because the first packet to a peer
// waits for the server's permission. At the end it gives the address back.
func (a *allocation) sendToPeers(lent net.PacketConn) {
	defer close(a.drained)
	defer lent.Close()
	for a.alive.Err() == nil || len(a.unsent) > 0 {
		select {
		case p := <-a.unsent:
			_, _ = lent.WriteTo(p.data, net.UDPAddrFromAddrPort(p.to.AddrPort())) // a failure is a loss
		case <-a.alive.Done():
		}
	}
}

// send never blocks. A nil allocation drops everything.
func (a *allocation) send(data []byte, to Relayed) {
	if a == nil || a.alive.Err() != nil || to.AddrPort().Addr().Is4() != a.address.Addr().Is4() {
		return
	}
	select {
	case a.unsent <- relayedPacket{slices.Clone(data), to}:
	default:
	}
}

func (a *allocation) close() {
	a.end()
	<-a.closed
}

// windDown lets the last packets leave, and then interrupts any write that is stuck.
func (a *allocation) windDown() {
	defer close(a.closed)
	select {
	case <-a.drained:
	case <-time.After(relayFlush):
	}
	a.disconnect()
}

func (a *allocation) disconnect() {
	_ = a.conn.Close()
	a.client.Close()
	a.work.Wait()
}
