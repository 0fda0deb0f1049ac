//go:build !js

package connect

import (
	"net"

	"backpaw/net/nat"
)

const (
	pathLAN     = "LAN"
	pathIPv6    = "IPv6"
	pathDirect  = "direct" // a public address, or a port forwarded by hand
	pathUPnP    = "port mapped by UPnP"
	pathNATPMP  = "port mapped by NAT-PMP"
	pathPunched = "hole punched"
	pathRelay   = "relay"
)

// pathName names the way to remote, given the kind of candidate that opened it.
func pathName(remote net.Addr, how kind) string {
	_, relayed := remote.(nat.Relayed)
	switch ip := addrPortOf(remote).Addr(); {
	case relayed, how == kindRelay:
		return pathRelay
	case !nat.IsPublic(ip):
		return pathLAN
	case ip.Is6():
		return pathIPv6
	case how == kindUPnP:
		return pathUPnP
	case how == kindNATPMP:
		return pathNATPMP
	case how == kindPublic:
		return pathPunched
	}
	return pathDirect
}

func mappingKind(m *nat.Mapping) kind {
	if m.Protocol == nat.UPnP {
		return kindUPnP
	}
	return kindNATPMP
}
