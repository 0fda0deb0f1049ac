package udp

import (
	"net"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/windows"
)

// golang.org/x/net has no control messages for Windows, so here are the two
// that we need. Each is a header and its data, padded to a whole word.
type (
	packetInfo4 struct {
		header windows.WSACMSGHDR
		data   windows.IN_PKTINFO
	}
	packetInfo6 struct {
		header windows.WSACMSGHDR
		data   windows.IN6_PKTINFO
	}
)

const headerBytes = unsafe.Sizeof(windows.WSACMSGHDR{})

var (
	header4 = windows.WSACMSGHDR{Len: headerBytes + unsafe.Sizeof(windows.IN_PKTINFO{}), Level: windows.IPPROTO_IP, Type: windows.IP_PKTINFO}
	header6 = windows.WSACMSGHDR{Len: headerBytes + unsafe.Sizeof(windows.IN6_PKTINFO{}), Level: windows.IPPROTO_IPV6, Type: windows.IPV6_PKTINFO}
)

func bytesOf[T packetInfo4 | packetInfo6](message *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(message)), unsafe.Sizeof(*message))
}

// askForDestinations reports whether the system agreed. A socket that takes
// both families must ask for each, and any other refuses one of them.
func askForDestinations(socket *net.UDPConn) (agreed bool) {
	raw, err := socket.SyscallConn()
	if err != nil {
		return false
	}
	_ = raw.Control(func(handle uintptr) { // it fails only on a closed socket
		for _, option := range []windows.WSACMSGHDR{header4, header6} {
			if windows.SetsockoptInt(windows.Handle(handle), int(option.Level), int(option.Type), 1) == nil {
				agreed = true
			}
		}
	})
	return agreed
}

// destinationIn returns the zero value if a packet's first control message names none.
func destinationIn(control []byte) netip.Addr {
	var v4 packetInfo4
	var v6 packetInfo6
	switch {
	case copy(bytesOf(&v4), control) >= int(header4.Len) && v4.header == header4:
		return netip.AddrFrom4(v4.data.Addr)
	case copy(bytesOf(&v6), control) >= int(header6.Len) && v6.header == header6:
		return netip.AddrFrom16(v6.data.Addr)
	}
	return netip.Addr{}
}

// sendFrom returns the control message that sets a packet's source, or nil for
// no address. It names no interface, so the routing table still picks that.
func sendFrom(source netip.Addr) []byte {
	switch {
	case source.Is4():
		return bytesOf(&packetInfo4{header4, windows.IN_PKTINFO{Addr: source.As4()}})
	case source.Is6():
		return bytesOf(&packetInfo6{header6, windows.IN6_PKTINFO{Addr: source.As16()}})
	}
	return nil
}
