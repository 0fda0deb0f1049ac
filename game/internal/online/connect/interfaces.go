//go:build !js

package connect

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"

	"github.com/libp2p/go-netroute"
)

// localAddresses returns where a socket can be reached, best first.
func localAddresses(socket net.PacketConn) []netip.AddrPort {
	bound := addrPortOf(socket.LocalAddr())
	if !bound.Addr().IsUnspecified() {
		return []netip.AddrPort{bound}
	}
	var list []netip.AddrPort
	for _, ip := range preferring(defaultSources(), interfaceAddresses()) {
		if ip.Is4() || bound.Addr().Is6() {
			list = append(list, netip.AddrPortFrom(ip, bound.Port()))
		}
	}
	return append(list, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port()))
}

// defaultSources returns the addresses from which packets leave for the
// Internet, IPv4's first. It reads the routing table, and sends nothing.
func defaultSources() (sources []netip.Addr) {
	table, err := netroute.New()
	if err != nil {
		return nil
	}
	for _, far := range []string{"203.0.113.1", "2001:db8:ffff::1"} { // each stands for any far address
		if _, _, from, err := table.Route(net.ParseIP(far)); err == nil {
			ip, _ := netip.AddrFromSlice(from)
			sources = append(sources, ip.Unmap())
		}
	}
	return sources
}

// preferring moves those of first that are in list to its front.
func preferring(first, list []netip.Addr) []netip.Addr {
	for _, ip := range slices.Backward(first) {
		if i := slices.Index(list, ip); i >= 0 {
			list = slices.Insert(slices.Delete(list, i, i+1), 0, ip)
		}
	}
	return list
}

// virtualInterface matches the bridges of containers and virtual machines,
// which a friend is the least likely to reach.
var virtualInterface = regexp.MustCompile(`^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|bridge|vEthernet|VMware|VirtualBox)`)

// interfaceAddresses lists the machine's addresses but for loopback and
// link-local ones: real interfaces first, and among those IPv4 first.
func interfaceAddresses() []netip.Addr {
	var physical, virtual []netip.Addr
	interfaces, _ := net.Interfaces() // without them, loopback is left
	for _, in := range interfaces {
		if in.Flags&net.FlagUp == 0 || in.Flags&net.FlagLoopback != 0 {
			continue
		}
		list := &physical
		if virtualInterface.MatchString(in.Name) || in.Flags&net.FlagRunning == 0 {
			list = &virtual
		}
		addrs, _ := in.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
				*list = append(*list, prefix.Addr())
			}
		}
	}
	byFamily := func(a, b netip.Addr) int { return cmp.Compare(a.BitLen(), b.BitLen()) }
	slices.SortStableFunc(physical, byFamily)
	slices.SortStableFunc(virtual, byFamily)
	return append(physical, virtual...)
}
