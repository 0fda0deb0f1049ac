//go:build natlab && linux

package natlab

import (
	"os"
	"sync"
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
