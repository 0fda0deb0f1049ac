//go:build !js

package connect

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"backpaw/net/nat"
	"backpaw/net/peer"
)

const (
	adviseAfter     = 10 * time.Second // so within 15 s, even after a slow lookup
	replyWait       = 5 * time.Minute
	guestKnockEvery = 500 * time.Millisecond
	maxKnockers     = 4
)

// race is one call of [Dialer.Dial]. It dials all of the host's addresses, round
// after round, and knocks at them to punch the guest's half of the hole.
type race struct {
	dialer   *Dialer
	targets  []candidate
	knockers []net.Addr // where the host's knocks came from
}

type outcome struct {
	conn *peer.Conn
	err  error
}

func (r *race) run(ctx context.Context) (*peer.Conn, error) {
	if r.dialer.socket == nil || !slices.ContainsFunc(r.targets, isReachableFromAfar) {
		return r.dialer.peers.Dial(ctx, r.addresses()...)
	}
	ctx, cancel := context.WithCancel(ctx)
	looked := make(chan bool, 1)
	var looking sync.WaitGroup
	defer looking.Wait()
	defer cancel()
	looking.Go(func() { looked <- r.offerReply(ctx) })

	started := time.Now()
	advise := time.After(adviseAfter)
	knock := time.NewTicker(guestKnockEvery)
	defer knock.Stop()
	r.knock()
	patient := true    // until it turns out that there is no reply code to wait for
	wasSilent := false // for a whole round
	outcomes, restart := r.round(ctx)
	for {
		select {
		case o := <-outcomes:
			restart()
			cutShort := errors.Is(o.err, context.Canceled) && ctx.Err() == nil
			silent := errors.Is(o.err, peer.ErrNoAnswer)
			if !cutShort && !silent {
				return o.conn, o.err
			}
			if wasSilent = wasSilent || silent; wasSilent && (!patient || time.Since(started) >= replyWait) {
				return nil, peer.ErrNoAnswer
			}
			outcomes, restart = r.round(ctx)
		case patient = <-looked:
			if r.dialer.hasRelay() || wasSilent && !patient {
				restart()
			}
		case from := <-r.dialer.socket.Knocks():
			if len(r.knockers) < maxKnockers && !contains(r.knockers, from) {
				r.knockers = append(r.knockers, from)
				restart()
			}
		case <-knock.C:
			r.knock()
		case <-advise:
			r.advise()
		}
	}
}

func (r *race) knock() {
	for _, addr := range r.addresses() {
		if r.pathTo(addr) != pathLAN {
			r.dialer.socket.Knock(addr)
		}
	}
}

// round dials every address once. Cutting it short starts the next at once,
// instead of when QUIC's ever slower retries come around.
func (r *race) round(ctx context.Context) (<-chan outcome, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	addresses, outcomes := r.addresses(), make(chan outcome, 1)
	go func() {
		conn, err := r.dialer.peers.Dial(ctx, addresses...)
		outcomes <- outcome{conn, err}
	}()
	return outcomes, cancel
}

// addresses lists where to dial: what worked last, then every direct way, then
// the ways through a relay.
func (r *race) addresses() []net.Addr {
	var direct, relayed []net.Addr
	add := func(addr net.Addr) {
		list := &direct
		if r.pathTo(addr) == pathRelay {
			list = &relayed
		}
		if !contains(*list, addr) {
			*list = append(*list, addr)
		}
	}
	for _, addr := range r.knockers {
		add(addr)
	}
	for _, c := range r.targets {
		add(net.UDPAddrFromAddrPort(c.at))
		if r.dialer.hasRelay() && isReachableFromAfar(c) {
			add(nat.Relayed(c.at))
		}
	}
	all := slices.Concat(direct, relayed)

	r.dialer.mu.Lock()
	defer r.dialer.mu.Unlock()
	if last := r.dialer.lastGood; last != nil {
		all = slices.Insert(slices.DeleteFunc(all, sameAs(last)), 0, last)
	}
	return all
}

func sameAs(addr net.Addr) func(net.Addr) bool {
	return func(other net.Addr) bool { return other.String() == addr.String() }
}

func contains(list []net.Addr, addr net.Addr) bool { return slices.ContainsFunc(list, sameAs(addr)) }

func (r *race) pathTo(addr net.Addr) string {
	how := kindLocal
	if contains(r.knockers, addr) {
		how = kindPublic
	}
	if listed, ok := kindAt(r.targets, addrPortOf(addr)); ok && listed != kindPublic {
		how = listed
	}
	return pathName(addr, how)
}
