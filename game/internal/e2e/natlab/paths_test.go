//go:build natlab && linux

package natlab

import (
	"strings"
	"syscall"
)

// twoHomes starts the server, and returns a machine behind each of two routers.
func (n *internet) twoHomes(host, guest routerKind) (hostPC, guestPC *node) {
	n.startServer()
	return n.newHome(host).newMachine(), n.newHome(guest).newMachine()
}

func mapped(daemon, path string) func(*internet) {
	return func(n *internet) {
		n.startServer()
		home := n.newHome(routerKind{daemon: daemon, randomPorts: true})
		host := home.newMachine().host("--internet")
		guest := n.newHome(unpunchable).newMachine().join(host)
		if !home.forwardsAPort() {
			n.t.Error("the router forwards no port")
		}
		finish(host, guest, path)
		if home.forwardsAPort() {
			n.t.Error("the mapping outlived the game")
		}
	}
}

func mappingRemoved(n *internet) {
	n.startServer()
	home := n.newHome(routerKind{daemon: upnp})
	host := home.newMachine().host("--internet")
	host.await("invite")
	before := home.forwardsAPort()
	_ = host.cmd.Process.Signal(syscall.SIGTERM)
	if host.exitsWith(0); !before || home.forwardsAPort() {
		n.t.Errorf("a port was forwarded before: %v, and after: %v", before, home.forwardsAPort())
	}
}

func punched(kind routerKind) func(*internet) {
	return func(n *internet) {
		hostPC, guestPC := n.twoHomes(kind, kind)
		host := hostPC.host("--internet")
		guest := guestPC.join(host)
		host.paste(guest)
		finish(host, guest, "hole punched")
	}
}

func relayed(hostFlags, guestFlags []string) func(*internet) {
	return func(n *internet) {
		hostPC, guestPC := n.twoHomes(unpunchable, unpunchable)
		host := hostPC.host(append(hostFlags, "--internet")...)
		guest := guestPC.join(host, guestFlags...)
		host.paste(guest)
		finish(host, guest, "relay")
	}
}

func relayedWithoutUDP(url string) func(*internet) {
	return func(n *internet) {
		n.startServer()
		host := n.newHome(routerKind{}).newMachine().host("--internet")
		office := n.newHome(routerKind{})
		office.drop("meta l4proto udp")
		guestPC := office.newMachine()
		guestPC.env = []string{"SSL_CERT_FILE=" + n.certificate()}
		guest := guestPC.join(host, "--relay", url)
		host.paste(guest)
		finish(host, guest, "relay")
	}
}

func oneHouse(n *internet) {
	n.startServer()
	home := n.newHome(routerKind{daemon: upnp})
	host := home.newMachine().host("--internet")
	if invite := host.await("invite"); !strings.HasPrefix(invite, "11.0.0.11:") {
		n.t.Errorf("the invite %s doesn't start with the public address", invite)
	}
	finish(host, home.newMachine().join(host), "LAN")
}

func ipv6Only(n *internet) {
	hostPC, guestPC := n.twoHomes(routerKind{ipv6Only: true}, routerKind{ipv6Only: true})
	// Of several addresses, only the one that packets leave from gets through a firewall.
	hostPC.sh("ip addr add 2001:db8:1::99/64 dev eth0 preferred_lft 0")
	host := hostPC.host("--internet", "--stun", serverV6)
	guest := guestPC.join(host, "--stun", serverV6)
	host.paste(guest)
	finish(host, guest, "IPv6")
}

func smallMTU(kind routerKind, path string) func(*internet) {
	return func(n *internet) {
		n.startServer()
		homes := []*router{n.newHome(kind), n.newHome(kind)}
		for _, home := range homes {
			// Bigger packets vanish, so that neither fragments nor ICMP can help.
			home.sh(`ip link set wan mtu 1280
				nft add chain inet filter mtu '{ type filter hook prerouting priority -300; }'
				nft add rule inet filter mtu meta length gt 1280 drop`)
		}
		host := homes[0].newMachine().host("--internet", "--relay", relay)
		guest := homes[1].newMachine().join(host)
		host.paste(guest)
		finish(host, guest, path)
	}
}
