//go:build natlab && linux

package natlab

import (
	"strings"
	"time"

	"backpaw/game/internal/e2e/testbed"
)

// raiseFirewall lets in only the UDP packets that answer the node's own.
func (n *node) raiseFirewall() {
	n.sh(`nft add table inet filter
		nft add chain inet filter input '{ type filter hook input priority 0; }'
		nft add rule inet filter input meta l4proto udp ct state new drop`)
}

func twoIPv4Addresses(n *internet) {
	home := n.newHome(routerKind{})
	hostPC, guestPC := home.newMachine(), home.newMachine()
	// The system lists the extra address first, and sends from the other.
	hostPC.sh(`ip addr flush dev eth0
		ip addr add 10.8.0.2/24 dev eth0; ip addr add 192.168.1.11/24 dev eth0
		ip route add default via 192.168.1.1`)
	guestPC.sh("ip route add 10.8.0.2 dev eth0")
	guestPC.raiseFirewall()
	host := hostPC.host()
	if invite := host.await("invite"); invite != "192.168.1.11:7777" {
		n.t.Errorf("the first invite is %s, which isn't on the default route", invite)
	}
	finish(host, guestPC.play("join", "10.8.0.2"), "LAN")
}

func twoIPv6Addresses(n *internet) {
	home := n.newHome(routerKind{ipv6Only: true})
	hostPC, guestPC := home.newMachine(), home.newMachine()
	hostPC.sh("ip addr add 2001:db8:1::99/64 dev eth0 preferred_lft 0") // so never the system's choice
	guestPC.raiseFirewall()
	host := hostPC.host()
	host.await("invite")
	finish(host, guestPC.play("join", "2001:db8:1::99"), "IPv6")
}

// hostInBackground runs `backpaw host --internet &` in a shell on a terminal,
// and then `fg`, to paste a reply code.
func hostInBackground(n *internet) {
	hostPC, guestPC := n.twoHomes(routerKind{}, routerKind{})
	game := testbed.Game + " " + strings.Join(gameArgs(hostArgs("--internet")...), " ")
	host := hostPC.launch("script", "--quiet", "--return", "--command", "bash -mc '"+game+" & read; jobs; fg'", "/dev/null")
	guest := guestPC.join(host)
	guest.await("reply")
	host.enter("")
	host.started = time.Now()
	host.until(messageTime, "a running job", func() bool { return strings.Contains(host.stdout.String(), "Running") })
	host.paste(guest)
	finish(host, guest, "hole punched")
}
