//go:build natlab && linux

package natlab

import (
	"strings"
	"time"
)

// playOnLAN shows that a host who was told of trouble can still be joined from the next room.
func (r *router) playOnLAN(host *player) { finish(host, r.newMachine().join(host), "LAN") }

func punchingFails(n *internet) {
	n.startServer()
	home := n.newHome(unpunchable)
	host := home.newMachine().host("--internet")
	guest := n.newHome(unpunchable).newMachine().join(host)
	host.paste(guest)
	host.started = time.Now()
	guest.isTold("No answer yet from 192.168.1.11:7777, 11.0.0.11:7777", "forward UDP port 7777", "--relay")
	host.isTold("has not let your friend in", "forward UDP port 7777 on your router to 192.168.1.11")

	// The advice works, with the same invite and the guest still trying.
	home.sh("nft add rule inet filter prerouting iifname wan udp dport 7777 dnat ip to 192.168.1.11")
	finish(host, guest, "direct")
}

func udpBlocked(n *internet) {
	n.startServer()
	blocked, free := n.newHome(routerKind{}), n.newHome(routerKind{})
	blocked.drop("meta l4proto udp")
	blockedPC, freePC := blocked.newMachine(), free.newMachine()
	blockedHost, freeHost := blockedPC.host("--internet"), freePC.host("--internet")
	blockedHost.isTold("blocking UDP", "only on your own network")

	blockedGuest, freeGuest := blockedPC.join(freeHost), freePC.join(blockedHost)
	blockedGuest.isTold("blocking UDP", "no answer from")
	blockedGuest.exitsWith(1)
	freeGuest.isTold("only on the host's own network")
	freeGuest.exitsWith(1)
	blocked.playOnLAN(blockedHost)
}

func silentSTUN(n *internet) {
	home := n.newHome(routerKind{})
	host := home.newMachine().host("--internet")
	host.isTold("STUN server "+server, "no answer", "--stun", "forward UDP port 7777")
	home.playOnLAN(host)
}

func unmapped(kind routerKind, cause string) func(*internet) {
	return func(n *internet) {
		n.startServer()
		home := n.newHome(kind)
		host := home.newMachine().host("--internet")
		host.isTold(cause, "reply code")
		if home.forwardsAPort() {
			n.t.Error("the router forwards a port")
		}
		home.playOnLAN(host)
	}
}

func onlyPCP(n *internet) {
	n.startServer()
	home := n.newHome(routerKind{})
	home.startPCP()
	host := home.newMachine().host("--internet")
	host.isTold("speaks only the newer PCP", "reply code")
}

func badRelay(url, cause string) func(*internet) {
	return func(n *internet) {
		n.startServer()
		home := n.newHome(routerKind{})
		host := home.newMachine().host("--internet", "--relay", url)
		host.isTold(cause, "--relay")
		home.playOnLAN(host)
		if strings.Contains(host.stderr.String(), "panda:") {
			n.t.Error("the account was printed")
		}
	}
}

func strangersRefused(n *internet) {
	hostPC, guestPC := n.twoHomes(routerKind{daemon: natpmp}, routerKind{})
	host := hostPC.host("--internet")
	address, _, _ := strings.Cut(host.await("invite"), "/")
	for invite, cause := range map[string]string{
		address:                               "the game is private",
		address + "/0410-6105-0R3G-G28A-DQP0": "the secret doesn't match",
	} {
		stranger := guestPC.play("join", invite)
		stranger.isTold(cause)
		stranger.exitsWith(1)
	}
	finish(host, guestPC.join(host), "port mapped by NAT-PMP")
}

func lanStaysHome(n *internet) {
	home := n.newHome(routerKind{})
	home.sh(`nft add chain inet filter watch '{ type filter hook prerouting priority -300; }'
		nft add rule inet filter watch iifname lan meta l4proto '{ tcp, udp }' counter`)
	host := home.newMachine().host("--private", "--relay", relay)
	finish(host, home.newMachine().join(host, "--relay", relay), "LAN")
	if count := home.sh("nft list chain inet filter watch"); !strings.Contains(count, "packets 0 ") {
		n.t.Errorf("the router saw packets:\n%s", count)
	}
}
