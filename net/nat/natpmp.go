package nat

import (
	"context"
	"net/netip"
	"strings"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

// pmpTimeout covers three tries, and stands in for the context that the library lacks.
const pmpTimeout = time.Second

type pmpRouter struct {
	gateway netip.Addr
	local   netip.AddrPort
}

func (pmpRouter) protocol() Protocol { return NATPMP }

func (r pmpRouter) client() *natpmp.Client {
	return natpmp.NewClientWithLocalAndTimeout(r.gateway.AsSlice(), r.local.Addr().AsSlice(), pmpTimeout)
}

func (r pmpRouter) externalIP(context.Context) (netip.Addr, error) {
	answer, err := r.client().GetExternalAddress()
	if err != nil {
		return netip.Addr{}, explainPMP(err)
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

func (r pmpRouter) forward(_ context.Context, external uint16) (uint16, time.Duration, error) {
	answer, err := r.client().AddPortMappingWithDuration("udp", int(r.local.Port()), int(external), lease)
	if err != nil {
		return 0, 0, explainPMP(err)
	}
	if answer.MappedExternalPort == 0 {
		return 0, 0, ErrRouterRefused
	}
	return answer.MappedExternalPort, time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second, nil
}

func (r pmpRouter) remove(context.Context, uint16) {
	_, _ = r.client().AddPortMapping("udp", int(r.local.Port()), 0, 0) // the lease ends it otherwise
}

// explainPMP goes by the text, which is all that the library's errors have.
func explainPMP(err error) error {
	switch text := err.Error(); {
	case strings.Contains(text, "result code 3 "): // "network failure": no usable outside address
		return ErrRouterNotPublic
	case strings.Contains(text, "result code"):
		return ErrRouterRefused
	}
	return ErrNoAnswer
}
