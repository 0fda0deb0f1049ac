package nat

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"time"

	"github.com/huin/goupnp/soap"
)

const (
	maxPortTries = 4

	upnpConflict      = 718
	upnpOnlyPermanent = 725
)

type upnpRouter struct {
	service upnpService
	gateway netip.Addr
	local   netip.AddrPort
}

// upnpService is what the three kinds of connection service have in common.
type upnpService interface {
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remote string, external uint16, protocol string,
		internal uint16, client string, enabled bool, description string, leaseSeconds uint32) error
	GetSpecificPortMappingEntryCtx(ctx context.Context, remote string, external uint16, protocol string) (
		internal uint16, client string, enabled bool, description string, leaseSeconds uint32, err error)
	DeletePortMappingCtx(ctx context.Context, remote string, external uint16, protocol string) error
}

func (upnpRouter) protocol() Protocol { return UPnP }

func (r upnpRouter) externalIP(ctx context.Context) (netip.Addr, error) {
	text, err := r.service.GetExternalIPAddressCtx(ctx)
	ip, _ := netip.ParseAddr(text) // routers say "none" in many ways
	if !ip.Is4() {
		ip = netip.Addr{}
	}
	return ip, explainUPnP(err)
}

func (r upnpRouter) forward(ctx context.Context, external uint16) (uint16, time.Duration, error) {
	var err error
	seconds := uint32(lease / time.Second)
	for range maxPortTries {
		err = r.service.AddPortMappingCtx(ctx, "", external, "UDP", r.local.Port(), r.local.Addr().String(), true, "game", seconds)
		switch upnpCode(err) {
		case upnpConflict:
			if r.forwardsHere(ctx, external) { // some routers take a renewal for a conflict
				return external, lease, nil
			}
			external = uint16(20000 + rand.N(20000))
		case upnpOnlyPermanent:
			seconds = 0
		default:
			return external, lease, explainUPnP(err)
		}
	}
	return 0, 0, explainUPnP(err)
}

func (r upnpRouter) forwardsHere(ctx context.Context, external uint16) bool {
	port, client, enabled, _, _, err := r.service.GetSpecificPortMappingEntryCtx(ctx, "", external, "UDP")
	return err == nil && enabled && port == r.local.Port() && client == r.local.Addr().String()
}

// findAgain searches anew, because many routers serve UPnP on another port after each start.
func (r upnpRouter) findAgain(ctx context.Context) router {
	ctx, cancel := context.WithTimeout(ctx, mapTimeout)
	defer cancel()
	if found, err := findUPnP(ctx, r.gateway, r.local); err == nil {
		return found
	}
	return r
}

func (r upnpRouter) remove(ctx context.Context, external uint16) {
	_ = r.service.DeletePortMappingCtx(ctx, "", external, "UDP") // the lease ends it otherwise
}

func upnpCode(err error) int {
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok {
		return fault.Detail.UPnPError.Errorcode
	}
	return 0
}

// explainUPnP words an error without quoting the router, whose text could be anything.
func explainUPnP(err error) error {
	if code := upnpCode(err); code != 0 {
		return fmt.Errorf("%w (UPnP error %d)", errRouterRefused, code)
	}
	if err != nil {
		return ErrNoAnswer
	}
	return nil
}
