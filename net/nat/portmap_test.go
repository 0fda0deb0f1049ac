package nat

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// leasingRouter grants leases of two minutes, unless it has a fault.
type leasingRouter struct {
	mu      sync.Mutex
	ip      string
	port    uint16
	fault   error
	moved   bool // it is silent until it is found again
	expires time.Time
}

func (*leasingRouter) protocol() Protocol { return NATPMP }

func (r *leasingRouter) externalIP(context.Context) (netip.Addr, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.moved {
		return netip.Addr{}, ErrNoAnswer
	}
	return netip.ParseAddr(r.ip)
}

func (r *leasingRouter) forward(context.Context, uint16) (uint16, time.Duration, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.fault != nil {
		return 0, 0, r.fault
	}
	r.expires = time.Now().Add(2 * time.Minute)
	return r.port, 2 * time.Minute, nil
}

func (r *leasingRouter) remove(_ context.Context, external uint16) {
	if external == r.port {
		r.expires = time.Time{}
	}
}

func (r *leasingRouter) findAgain(context.Context) router {
	r.change(func() { r.moved = false })
	return r
}

func (r *leasingRouter) change(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

func (r *leasingRouter) forwardsAfter(wait time.Duration, fault error) bool {
	r.change(func() { r.fault = fault })
	time.Sleep(wait)
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.expires.After(time.Now())
}

func TestMappingIsRenewedAndRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &leasingRouter{ip: "203.0.113.5", port: 8888}
		mapping, err := mapOn(t.Context(), r, 7777)
		if err != nil || mapping.External.String() != "203.0.113.5:8888" {
			t.Fatal(mapping, err)
		}
		for minute := range 60 {
			if !r.forwardsAfter(time.Minute, nil) {
				t.Errorf("the mapping lapsed in minute %d", minute)
			}
		}
		if r.forwardsAfter(5*time.Minute, ErrNoAnswer) || !r.forwardsAfter(renewEvery+time.Second, nil) {
			t.Error("the mapping didn't come back with the router")
		}
		if mapping.Close(); r.forwardsAfter(0, nil) {
			t.Error("the mapping outlived Close")
		}
	})
}

func TestMappingTellsOfEachChangeOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &leasingRouter{ip: "203.0.113.5", port: 8888}
		mapping, err := mapOn(t.Context(), r, 7777)
		if err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Second)
		for i, step := range []struct {
			change func()
			want   Change
		}{
			{func() {}, Change{}},
			{func() { r.moved = true }, Change{}},
			{func() { r.port = 9999 }, Change{Address: netip.MustParseAddrPort("203.0.113.5:9999")}},
			{func() { r.ip = "203.0.113.6" }, Change{Address: netip.MustParseAddrPort("203.0.113.6:9999")}},
			{func() { r.fault = errRouterRefused }, Change{Err: errRouterRefused}},
			{func() {}, Change{}},
			{func() { r.fault = ErrNoAnswer }, Change{Err: ErrNoAnswer}},
			{func() { r.fault = nil }, Change{Address: netip.MustParseAddrPort("203.0.113.6:9999")}},
			{func() { r.ip = "100.64.0.9" }, Change{Err: errRouterNotPublic}},
		} {
			r.change(step.change)
			if got := changeAfter(renewEvery, mapping.Changes()); got != step.want {
				t.Errorf("step %d gave %v, want %v", i, got, step.want)
			}
		}
		if mapping.Close(); r.forwardsAfter(0, nil) {
			t.Error("the new port outlived Close")
		}
	})
}

// The texts are the library's. The NAT lab has a router that gives the first.
func TestARouterWithOnlyPCPIsNamed(t *testing.T) {
	for text, want := range map[string]error{
		"unknown protocol version 2 (server responded with PCP / Port Control Protocol)": errRouterOnlyPCP,
		"Non-zero result code 1 (Unsupported Version)":                                   errRouterOnlyPCP,
		"Non-zero result code 2 (Not Authorized/Refused)":                                errRouterRefused,
		"Timed out trying to contact gateway":                                            ErrNoAnswer,
	} {
		if got := explainPMP(errors.New(text)); !errors.Is(got, want) {
			t.Errorf("%q gave %v", text, got)
		}
	}
}

func TestRouterWithoutAPublicAddressIsNotAskedForAPort(t *testing.T) {
	for _, ip := range []string{"192.168.0.2", "10.1.2.3", "100.64.0.9", "0.0.0.0"} {
		r := &leasingRouter{ip: ip}
		if _, err := mapOn(t.Context(), r, 7777); !errors.Is(err, errRouterNotPublic) || !r.expires.IsZero() {
			t.Errorf("%s: got %v", ip, err)
		}
	}
}
