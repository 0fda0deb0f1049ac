package room

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/nearby"
)

// nearbyInterval is how far the announcement may lag behind the room.
const nearbyInterval = 250 * time.Millisecond

// announceNearby tells the local network of a host's room, until that ends.
func (r *Room) announceNearby(invites []string) {
	network := r.options.Network
	if network.Socket != nil {
		return
	}
	game := nearby.Game{
		Address: boundAddress(network, invites), Private: network.Private || network.Internet, Protocol: connect.ProtocolVersion,
	}
	current := func() nearby.Game {
		state := r.State()
		game.Name, game.FreeSeats = state.Names[state.Seat], freeSeats(state)
		return game
	}
	announcer := nearby.Announce(current())
	defer announcer.Close()
	for {
		select {
		case <-time.After(nearbyInterval):
			announcer.Set(current())
		case <-r.ctx.Done():
			return
		}
	}
}

// freeSeats counts the seats that a newcomer could take now.
func freeSeats(state State) int {
	if state.Together || state.Phase == Playing {
		return 0
	}
	return 1
}

// boundAddress returns where a host listens. Where that can't be told it returns
// no address, and nothing is announced.
func boundAddress(network connect.Options, invites []string) netip.AddrPort {
	if network.Internet { // its invite starts with the router's address and port
		return listenAddress(network.Listen)
	}
	front, _, _ := strings.Cut(invites[0], "/")
	first, _ := netip.ParseAddrPort(front)
	switch {
	case len(invites) == 1:
		return first
	case slices.ContainsFunc(invites, func(invite string) bool { return strings.HasPrefix(invite, "[") }):
		return netip.AddrPortFrom(netip.IPv6Unspecified(), first.Port())
	}
	return netip.AddrPortFrom(netip.IPv4Unspecified(), first.Port())
}

// listenAddress reads an IP address, a port, or both.
func listenAddress(listen string) netip.AddrPort {
	usualPort := ":" + strconv.Itoa(connect.DefaultPort)
	for _, whole := range []string{listen, listen + usualPort, "[::]" + listen, "[::]:" + listen, "[::]" + listen + usualPort} {
		if at, err := netip.ParseAddrPort(whole); err == nil && at.Port() != 0 {
			return at
		}
	}
	return netip.AddrPort{}
}
