//go:build natlab && linux

package natlab

import (
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"

	"backpaw/game/internal/e2e/testbed"
)

// atOnce is how many scenarios run together. They mostly wait, so it is more
// than go test would choose on a small machine.
const atOnce = 4

func TestMain(m *testing.M) { testbed.Main(m) }

func TestNATLab(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Fatal("the lab makes network namespaces, which takes root")
	}
	testbed.Need(t, "ip", "ss", "nft", "nsenter", "unshare", "miniupnpd", "turnserver", "script", "bash",
		"dbus-daemon", "avahi-daemon", "avahi-browse", "avahi-publish")
	var running sync.WaitGroup
	slots := make(chan struct{}, atOnce)
	for _, scenario := range []struct {
		name string
		run  func(*internet)
	}{
		// The longest come first.
		{"outage across a TURN refresh", outageAcrossRefresh},
		{"four homes, and the host's router dies", hostsRouterDies},
		{"four homes", fourHomes},
		{"one invite, by three paths", everyPath},
		{"killed host returns through the holes", killedHostReturns},
		{"UPnP mapping moves", mappingMoves(upnp, "port mapped by UPnP")},
		{"NAT-PMP mapping moves", mappingMoves(natpmp, "port mapped by NAT-PMP")},
		{"mapping is lost", mappingLost},
		{"relay of the host restarts", hostsRelayRestarts},
		{"TCP relay of the guest restarts", guestsRelayRestarts},
		{"killed host gets its relay again", killedHostRelaysAgain},
		{"killed guest gets its relay again", killedGuestRelaysAgain},
		{"punching fails", punchingFails},
		{"UDP blocked", udpBlocked},
		{"UPnP", mapped(upnp, "port mapped by UPnP")},
		{"NAT-PMP", mapped(natpmp, "port mapped by NAT-PMP")},
		{"mapping removed on SIGTERM", mappingRemoved},
		{"two plain NATs", punched(routerKind{})},
		{"two NATs in a row on each side", punched(routerKind{privateWAN: true})},
		{"killed guest returns through the hole", killedGuestReturns},
		{"relay of the host", relayed([]string{"--relay", relay}, nil)},
		{"relay of the guest", relayed(nil, []string{"--relay", relay})},
		{"relay by TCP", relayedWithoutUDP(relay + "?transport=tcp")},
		{"relay by TLS", relayedWithoutUDP(relayByTLS)},
		{"one house without hairpin", oneHouse},
		{"IPv6 only", ipv6Only},
		{"host with two IPv4 addresses", twoIPv4Addresses},
		{"host with two IPv6 addresses", twoIPv6Addresses},
		{"host in a shell's background", hostInBackground},
		{"MTU 1280", smallMTU(routerKind{}, "hole punched")},
		{"MTU 1280 by relay", smallMTU(unpunchable, "relay")},
		{"silent STUN server", silentSTUN},
		{"UPnP router refuses", unmapped(routerKind{daemon: upnp + denyAll}, "it refused")},
		{"NAT-PMP router refuses", unmapped(routerKind{daemon: natpmp + denyAll}, "it refused")},
		{"UPnP router has a private address", unmapped(routerKind{daemon: upnp, privateWAN: true}, "no public address")},
		{"NAT-PMP router has a private address", unmapped(routerKind{daemon: natpmp, privateWAN: true}, "no public address")},
		{"router speaks only PCP", onlyPCP},
		{"wrong TURN credentials", badRelay("turn:panda:hunter2@"+server, "refused the user name or password")},
		{"unknown TURN certificate", badRelay(relayByTLS, "certificate isn't valid")},
		{"strangers are refused", strangersRefused},
		{"LAN game contacts nobody", lanStaysHome},
		{"nearby games are found", gamesAreFound},
		{"nearby games stay silent", silentGames},
		{"nearby games by IPv6", foundByIPv6},
		{"nearby games for Avahi", avahiBrowses},
		{"nearby games from Avahi", avahiPublishes},
	} {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(scenario.name, func(t *testing.T) { scenario.run(newInternet(t)) })
		})
	}
	running.Wait()
}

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

func killedGuestReturns(n *internet) {
	hostPC, guestPC := n.twoHomes(routerKind{}, routerKind{})
	host := hostPC.host("--internet")
	guest := guestPC.join(host)
	host.letIn(guest)
	guest.kill()
	finish(host, guestPC.join(host), "hole punched") // with no second paste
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
