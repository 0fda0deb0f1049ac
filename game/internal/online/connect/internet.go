package connect

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"backpaw/net/nat"
)

// maxLANCandidates leaves room in an invite for all that the Internet can add.
const maxLANCandidates = 3

// internetInvite tries every way in at once, tells the host what came of each,
// and returns an invite that carries all that worked.
func (d *Door) internetInvite(ctx context.Context, options Options) invite {
	var mapErr error
	var mapping sync.WaitGroup
	bound := addrPortOf(d.socket.LocalAddr())
	behindRouter := options.Socket == nil && (bound.Addr().IsUnspecified() || bound.Addr().Is4() && !bound.Addr().IsLoopback())
	if behindRouter {
		mapping.Go(func() { d.mapping, mapErr = nat.MapPort(ctx, bound) })
	}
	seen := lookOutside(ctx, d.socket, options, outside{})
	mapping.Wait()
	d.relayed = seen.relay.IsValid()

	inv := invite{secret: d.secret, candidates: d.candidates(seen)}
	inv.address = addressOf(readableAddress(inv.candidates, d.local[0]))
	if ctx.Err() == nil {
		d.sayError(explainMapping(mapErr))
		d.sayError(seen.stunErr)
		d.sayError(seen.relayErr)
		d.sayf("%s", d.outlook(seen))
	}
	return inv
}

func (d *Door) candidates(seen outside) []candidate {
	var list []candidate
	add := func(k kind, at netip.AddrPort) {
		known := slices.ContainsFunc(list, func(c candidate) bool { return c.at == at })
		if !known && isOneMachine(at.Addr()) {
			list = append(list, candidate{k, netip.AddrPortFrom(at.Addr().WithZone(""), at.Port())})
		}
	}
	for i, at := range d.local {
		if len(list) < maxLANCandidates && !isPublicV6(at) && (i == 0 || !at.Addr().IsLoopback()) {
			add(kindLocal, at)
		}
	}
	add(kindLocal, seen.v6)
	if d.mapping != nil {
		add(mappingKind(d.mapping), d.mapping.External)
	} else {
		// Where the host would forward a port by hand, so that this invite then works.
		add(kindPublic, netip.AddrPortFrom(seen.v4.Addr(), d.local[0].Port()))
	}
	add(kindPublic, seen.v4)
	add(kindRelay, seen.relay)
	return list
}

// readableAddress picks the address that starts the invite: the one most likely
// to work from afar if the rest were cut off.
func readableAddress(list []candidate, fallback netip.AddrPort) netip.AddrPort {
	for _, suits := range []func(candidate) bool{
		func(c candidate) bool { return c.kind != kindLocal && c.kind != kindRelay },
		func(c candidate) bool { return c.kind == kindLocal && nat.IsPublic(c.at.Addr()) },
	} {
		if i := slices.IndexFunc(list, suits); i >= 0 {
			return list[i].at
		}
	}
	return fallback
}

func explainMapping(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, nat.ErrNoRouter):
		return fmt.Errorf("no port was mapped: %w", err)
	}
	return fmt.Errorf("the router gave no port by NAT-PMP or UPnP: %w", err)
}

// outlook tells the host who can join, and what to do about the rest.
func (d *Door) outlook(seen outside) string {
	const byCode = "A friend outside your network will be shown a reply code; paste it here."
	switch {
	case d.mapping != nil:
		return fmt.Sprintf("Your router forwards %s to this game (%s), so friends can join from anywhere.", d.mapping.External, d.mapping.Protocol)
	case nat.IsPublic(seen.v4.Addr()) && slices.Contains(d.local, seen.v4):
		return fmt.Sprintf("This machine has a public address, so friends can join if its firewall lets in UDP port %d.", seen.v4.Port())
	case seen.relay.IsValid():
		return byCode + " If no hole can be punched, the relay takes over."
	case seen.v4.IsValid():
		return byCode + " To spare them that, " + d.forwardAdvice() + "."
	case seen.v6.IsValid():
		return "This invite works on your own network, and for friends with IPv6. If they are shown a reply code, paste it here."
	}
	return "This invite works only on your own network. For friends elsewhere, " + d.forwardAdvice() +
		", and put your public address at the start of the invite."
}

func (d *Door) forwardAdvice() string {
	at := d.local[0]
	return fmt.Sprintf("forward UDP port %d on your router to %s", at.Port(), at.Addr())
}
