package connect

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// localAddresses returns where a socket can be reached, best first.
func localAddresses(socket net.PacketConn) []netip.AddrPort {
	bound := addrPortOf(socket.LocalAddr())
	if !bound.Addr().IsUnspecified() {
		return []netip.AddrPort{bound}
	}
	var list []netip.AddrPort
	for _, ip := range interfaceAddresses() {
		if ip.Is4() || bound.Addr().Is6() {
			list = append(list, netip.AddrPortFrom(ip, bound.Port()))
		}
	}
	return append(list, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port()))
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
