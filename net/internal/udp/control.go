//go:build !windows

package udp

import (
	"net"
	"net/netip"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

// askForDestinations reports whether the system agreed. An IPv6 socket that
// also takes IPv4 is told the destinations of both.
func askForDestinations(socket *net.UDPConn) bool {
	if AddrPort(socket.LocalAddr()).Addr().Is4() {
		return ipv4.NewPacketConn(socket).SetControlMessage(ipv4.FlagDst, true) == nil
	}
	return ipv6.NewPacketConn(socket).SetControlMessage(ipv6.FlagDst, true) == nil
}

// destinationIn returns the zero value if a packet's control messages name none.
func destinationIn(control []byte) (ip netip.Addr) {
	var v4 ipv4.ControlMessage
	var v6 ipv6.ControlMessage
	if v4.Parse(control) == nil && v4.Dst != nil {
		ip, _ = netip.AddrFromSlice(v4.Dst)
	} else if v6.Parse(control) == nil {
		ip, _ = netip.AddrFromSlice(v6.Dst)
	}
	return ip
}

// sendFrom returns the control message that sets a packet's source, or nil for
// no address. It names no interface, so the routing table still picks that.
func sendFrom(source netip.Addr) []byte {
	if source.Is4() {
		return (&ipv4.ControlMessage{Src: source.AsSlice()}).Marshal()
	}
	return (&ipv6.ControlMessage{Src: source.AsSlice()}).Marshal()
}
