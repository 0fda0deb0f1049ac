package nat

import (
	"context"
	"errors"
	"net/netip"
	"time"
)

const (
	// Far sooner than the lease needs, because a router may restart and forget.
	renewEvery    = 20 * time.Second
	removeTimeout = 2 * time.Second
)

// Mapping is a UDP port that a router forwards to this machine.
type Mapping struct {
	// External is where packets from the Internet must be sent, until
	// [Mapping.Changes] says otherwise.
	External netip.AddrPort
	// Protocol is how the router was asked.
	Protocol Protocol

	changes changes
	stop    context.CancelFunc
	removed chan struct{}
}

// grant is what a router has promised.
type grant struct {
	external netip.AddrPort
	lasts    time.Duration
}

func ask(ctx context.Context, r router, port uint16) (grant, error) {
	ctx, cancel := context.WithTimeout(ctx, mapTimeout)
	defer cancel()
	ip, err := r.externalIP(ctx)
	if err != nil {
		return grant{}, err
	}
	if !IsPublic(ip) {
		return grant{}, errRouterNotPublic
	}
	port, lasts, err := r.forward(ctx, port)
	return grant{netip.AddrPortFrom(ip, port), lasts}, err
}

func mapOn(ctx context.Context, r router, port uint16) (*Mapping, error) {
	first, err := ask(ctx, r, port)
	if err != nil {
		return nil, err
	}
	held, stop := context.WithCancel(context.Background())
	m := &Mapping{External: first.external, Protocol: r.protocol(), changes: newChanges(), stop: stop, removed: make(chan struct{})}
	m.changes.last.Address = m.External
	go m.hold(held, r, first)
	return m, nil
}

// Changes tells when a renewal gives another address or port, when renewals
// fail, and when they work again. Only the newest change waits to be read.
func (m *Mapping) Changes() <-chan Change { return m.changes.unread }

// hold renews the mapping, and removes it when ctx ends.
func (m *Mapping) hold(ctx context.Context, r router, held grant) {
	defer close(m.removed)
	for {
		select {
		case <-time.After(min(max(held.lasts/2, time.Second), renewEvery)):
		case <-ctx.Done():
			attempt, cancel := context.WithTimeout(context.Background(), removeTimeout)
			r.remove(attempt, held.external.Port())
			cancel()
			return
		}
		renewed, err := ask(ctx, r, held.external.Port())
		if errors.Is(err, ErrNoAnswer) && ctx.Err() == nil {
			r = r.findAgain(ctx)
			renewed, err = ask(ctx, r, held.external.Port())
		}
		if err == nil {
			held = renewed
			m.changes.report(Change{Address: held.external})
		} else if ctx.Err() == nil {
			held.lasts = lease // so as not to pester it
			m.changes.report(Change{Err: err})
		}
	}
}

// Close has the router remove the mapping, and waits about 2 s for that; a
// little longer if the router has fallen silent.
func (m *Mapping) Close() {
	m.stop()
	<-m.removed
}
