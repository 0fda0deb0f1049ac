//go:build !js

package nearby

import (
	"cmp"
	"encoding/binary"
	"net"
	"net/netip"
	"slices"
)

// maxLinks bounds the sockets of a machine with many bridges or addresses.
const maxLinks = 16

// link is one of this machine's addresses, with the network that it is on.
type link struct {
	device net.Interface
	prefix netip.Prefix // its Addr is this machine's
}

func (l link) equal(other link) bool {
	return l.device.Index == other.device.Index && l.prefix == other.prefix
}

// attachedLinks lists the networks that carry multicast, IPv4 first. It sends nothing.
func attachedLinks() (links []link) {
	const needed = net.FlagUp | net.FlagRunning | net.FlagMulticast
	devices, _ := net.Interfaces() // without them there is no link
	for _, device := range devices {
		if device.Flags&(needed|net.FlagLoopback) != needed {
			continue
		}
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && isUnicast(prefix.Addr()) {
				links = append(links, link{device, prefix})
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.prefix.Addr().BitLen(), b.prefix.Addr().BitLen()) })
	return links
}

// reaching picks the links by which a socket bound to an address is reached: one for each network.
func reaching(bound netip.Addr, links []link) (picked []link) {
	for _, l := range links {
		own := l.prefix.Addr()
		listens := bound == own || bound == netip.IPv6Unspecified() || bound == netip.IPv4Unspecified() && own.Is4()
		covered := slices.ContainsFunc(picked, func(other link) bool {
			return other.device.Index == l.device.Index && other.prefix.Masked() == l.prefix.Masked()
		})
		if listens && !covered && len(picked) < maxLinks {
			picked = append(picked, l)
		}
	}
	return picked
}

// isNeighbour reports whether an address is that of one machine on one of the links.
func isNeighbour(addr netip.Addr, links []link) bool {
	return isUnicast(addr) &&
		slices.ContainsFunc(links, func(l link) bool { return l.prefix.Contains(addr) }) &&
		!slices.ContainsFunc(links, func(l link) bool { return isWholeNetwork(addr, l.prefix) })
}

// isUnicast leaves out IPv6's link-local addresses, which are of no use without a zone.
func isUnicast(addr netip.Addr) bool {
	return !addr.Is4In6() && (addr.IsGlobalUnicast() || addr.Is4() && addr.IsLinkLocalUnicast())
}

// isWholeNetwork reports whether an address is a network's own, or its broadcast address.
func isWholeNetwork(addr netip.Addr, network netip.Prefix) bool {
	hostBits := addr.BitLen() - network.Bits()
	if !network.Contains(addr) || hostBits < 2 { // a network of one or two addresses has neither
		return false
	}
	host := uint32(1)<<hostBits - 1
	return addr == network.Masked().Addr() || addr.Is4() && binary.BigEndian.Uint32(addr.AsSlice())&host == host
}
