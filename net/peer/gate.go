package peer

import (
	"context"
	"net"
	"net/netip"
	"sync"

	"github.com/quic-go/quic-go"

	"backpaw/net/internal/udp"
)

// Limits on connections that have arrived but are not yet accepted.
const (
	maxPending          = 256
	maxPendingPerOrigin = 16
	// From this many on, a newcomer must first show that it can receive at its
	// address. So forged addresses hold few places, and never all of an origin's.
	maxPendingUnverified = 8
)

// gate counts pending connections, and turns away those over the limits before
// they cost any cryptography.
type gate struct {
	mu       sync.Mutex
	pending  int
	byOrigin map[netip.Prefix]int
}

type leaveKey struct{}

func (g *gate) crowded(net.Addr) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.pending >= maxPendingUnverified
}

// enter takes a place for the connection whose context is ctx. The place is
// held until the connection ends, or [leaveGate] is called.
func (g *gate) enter(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
	origin := originOf(client.RemoteAddr)
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.pending >= maxPending || g.byOrigin[origin] >= maxPendingPerOrigin {
		return nil, ErrBusy
	}
	if g.byOrigin == nil {
		g.byOrigin = make(map[netip.Prefix]int)
	}
	g.pending++
	g.byOrigin[origin]++

	leave := sync.OnceFunc(func() { g.leave(origin) })
	context.AfterFunc(ctx, leave)
	return context.WithValue(ctx, leaveKey{}, leave), nil
}

func (g *gate) leave(origin netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.pending--
	if g.byOrigin[origin]--; g.byOrigin[origin] == 0 {
		delete(g.byOrigin, origin)
	}
}

func leaveGate(connection context.Context) { connection.Value(leaveKey{}).(func())() }

// originOf returns the addresses that one home has: one of IPv4, or a /64 of IPv6.
func originOf(addr net.Addr) netip.Prefix {
	ip := udp.AddrPort(addr).Addr()
	origin, _ := ip.Prefix(min(ip.BitLen(), 64))
	return origin
}
