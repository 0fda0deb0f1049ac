package nat

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/libp2p/go-netroute"
)

const (
	mapTimeout = 5 * time.Second
	// A short lease, so that a killed game leaves its port open only briefly.
	lease = 10 * time.Minute
)

// Protocol is a way to ask a router for a port.
type Protocol string

// The protocols that [MapPort] speaks.
const (
	UPnP   Protocol = "UPnP"
	NATPMP Protocol = "NAT-PMP"
)

// ErrNoRouter means that this machine has no IPv4 gateway.
var ErrNoRouter = errors.New("no IPv4 router was found")

var (
	errRouterRefused = errors.New("it refused")
	errRouterOnlyPCP = errors.New("it speaks only the newer PCP, which isn't supported")
	// The router beyond this one would stop the packets anyway.
	errRouterNotPublic = errors.New("it has no public address of its own, so another router or your provider stands behind it")
)

// router is a home router, in one protocol.
type router interface {
	protocol() Protocol
	externalIP(ctx context.Context) (netip.Addr, error)
	// forward asks for an external port, and returns the one granted, and for how long.
	forward(ctx context.Context, external uint16) (uint16, time.Duration, error)
	remove(ctx context.Context, external uint16)
	// findAgain looks for a router that has fallen silent, and may have restarted.
	findAgain(ctx context.Context) router
}

// MapPort asks the default gateway to forward a UDP port to a socket bound to
// local, whose IP address may be unspecified. It takes 5 s at most. The mapping
// is renewed until it is closed. A router that stays silent gives [ErrNoAnswer].
func MapPort(ctx context.Context, local netip.AddrPort) (*Mapping, error) {
	gateway, ip, err := defaultGateway()
	if err != nil {
		return nil, err
	}
	if !local.Addr().IsUnspecified() && local.Addr().Unmap() != ip {
		return nil, fmt.Errorf("it reaches this machine at %s, not at %s", ip, local.Addr())
	}
	local = netip.AddrPortFrom(ip, local.Port())
	ctx, cancel := context.WithTimeout(ctx, mapTimeout)
	defer cancel()

	// One after the other, so that a router that speaks both maps one port.
	mapping, pmpErr := mapOn(ctx, pmpRouter{gateway, local}, local.Port())
	if pmpErr == nil {
		return mapping, nil
	}
	upnp, err := findUPnP(ctx, gateway, local)
	if err == nil {
		mapping, err = mapOn(ctx, upnp, local.Port())
	}
	if errors.Is(err, ErrNoAnswer) {
		err = pmpErr
	}
	return mapping, err
}

// defaultGateway reads the routing table, and sends nothing.
func defaultGateway() (gateway, local netip.Addr, err error) {
	table, err := netroute.New()
	if err != nil {
		return gateway, local, ErrNoRouter
	}
	_, via, from, err := table.Route(net.IPv4(203, 0, 113, 1)) // stands for any far address
	gateway, _ = netip.AddrFromSlice(via.To4())
	local, _ = netip.AddrFromSlice(from.To4())
	if err != nil || !gateway.IsGlobalUnicast() || !local.IsValid() {
		return gateway, local, ErrNoRouter
	}
	return gateway, local, nil
}
