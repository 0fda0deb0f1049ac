package nat

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"syscall"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

// These stand in for the context that the library lacks.
const (
	pmpProbeTimeout = time.Second // three tries; many routers never answer
	pmpMapTimeout   = 2 * time.Second
)

type pmpRouter struct {
	gateway netip.Addr
	local   netip.AddrPort
}

func (pmpRouter) protocol() Protocol { return NATPMP }

func (r pmpRouter) client(timeout time.Duration) *natpmp.Client {
	return natpmp.NewClientWithLocalAndTimeout(r.gateway.AsSlice(), r.local.Addr().AsSlice(), timeout)
}

func (r pmpRouter) externalIP(context.Context) (netip.Addr, error) {
	answer, err := r.client(pmpProbeTimeout).GetExternalAddress()
	if err != nil && strings.Contains(err.Error(), "result code 3 ") { // "network failure": no usable address
		return netip.Addr{}, errRouterNotPublic
	} else if err != nil {
		return netip.Addr{}, explainPMP(err)
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

func (r pmpRouter) forward(_ context.Context, external uint16) (uint16, time.Duration, error) {
	answer, err := r.client(pmpMapTimeout).AddPortMappingWithDuration("udp", int(r.local.Port()), int(external), lease)
	if err != nil {
		return 0, 0, explainPMP(err)
	}
	if answer.MappedExternalPort == 0 {
		return 0, 0, errRouterRefused
	}
	return answer.MappedExternalPort, time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second, nil
}

func (r pmpRouter) remove(context.Context, uint16) {
	_, _ = r.client(pmpMapTimeout).AddPortMapping("udp", int(r.local.Port()), 0, 0) // the lease ends it otherwise
}

func (r pmpRouter) findAgain(context.Context) router { return r } // its port is fixed

// explainPMP goes by the text, which is all that the library's errors have. A
// router that has only PCP says so in a PCP answer, or as "unsupported version"
// (RFC 6887, 9). The former is too long for the library's buffer, which on
// Windows is an error of its own.
func explainPMP(err error) error {
	const tooLongOnWindows = syscall.Errno(10040) // WSAEMSGSIZE
	switch text := err.Error(); {
	case strings.Contains(text, "protocol version 2 "), strings.Contains(text, "result code 1 "), errors.Is(err, tooLongOnWindows):
		return errRouterOnlyPCP
	case strings.Contains(text, "result code"):
		return errRouterRefused
	}
	return ErrNoAnswer
}
