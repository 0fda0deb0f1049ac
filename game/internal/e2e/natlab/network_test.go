//go:build natlab && linux

package natlab

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// miniupnpd refuses the ranges that are set aside for examples, so the outside
// network borrows 11.0.0.0/24. No route leads from here to the real one.
const (
	serverV4   = "11.0.0.1"
	serverV6   = "2001:db8::1"
	server     = serverV4 + ":3478"
	relay      = "turn:panda:bamboo@" + server
	relayByTLS = "turns:panda:bamboo@" + serverV4
)

// internet is the outside network, with coturn on it as STUN and TURN server.
type internet struct {
	*node
	homes  int
	coturn *process
}

func newInternet(t *testing.T) *internet {
	n := &internet{node: newNode(t)}
	n.sh(`ip link add lan up type bridge
		ip addr add %s/24 dev lan
		ip addr add %s/64 dev lan
		echo 1 > /proc/sys/net/ipv6/conf/all/forwarding`, serverV4, serverV6)
	return n
}

// router is a home's router. Home N has 11.0.0.1N outside, 192.168.1.0/24 inside
// like every other home, and 2001:db8:N::/64 if it has IPv6.
type router struct {
	*node
	number int
	kind   routerKind
	daemon *process
}

type routerKind struct {
	randomPorts bool   // a new outside port for every destination
	ipv6Only    bool   // no NAT, but a firewall
	privateWAN  bool   // its provider has a NAT of its own
	daemon      string // miniupnpd's settings, if it runs
}

// No hole can be punched to such a home.
var unpunchable = routerKind{randomPorts: true}

const (
	upnp    = "enable_upnp=yes\nenable_natpmp=no\n"
	natpmp  = "enable_upnp=no\nenable_natpmp=yes\n"
	denyAll = "deny 0-65535 0.0.0.0/0 0-65535\n"
)

// The chains with "miniupnpd" in their names are that daemon's to fill. There is
// no hairpin: the outside address is of no use from inside.
const routerRules = `table inet filter {
	chain miniupnpd {}
	chain prerouting_miniupnpd {}
	chain postrouting_miniupnpd {}
	chain input {
		type filter hook input priority 0
		iifname wan meta l4proto udp ct state new drop
	}
	chain forward {
		type filter hook forward priority 0; policy drop
		ct state established,related accept
		iifname lan oifname wan accept
		iifname wan ct status dnat accept
	}
	chain prerouting {
		type nat hook prerouting priority -100
		iifname wan jump prerouting_miniupnpd
	}
	chain postrouting {
		type nat hook postrouting priority 100
		jump postrouting_miniupnpd
		oifname wan meta nfproto ipv4 masquerade %s
	}
}`

func (n *internet) newHome(kind routerKind) *router {
	n.homes++
	r := &router{node: newNode(n.t), number: n.homes, kind: kind}
	r.becomeRouter(kind)
	switch {
	case kind.ipv6Only:
		n.plug(r.node, "wan")
		n.sh("ip route add 2001:db8:%[1]d::/64 via 2001:db8::1%[1]d", r.number)
		r.sh(`ip addr add 2001:db8::1%[1]d/64 dev wan
			ip addr add 2001:db8:%[1]d::1/64 dev lan
			ip route add default via %[2]s`, r.number, serverV6)
		return r
	case kind.privateWAN:
		provider := newNode(n.t)
		provider.becomeRouter(routerKind{})
		n.plug(provider, "wan")
		provider.sh("ip addr add 11.0.0.1%d/24 dev wan; ip addr add 100.64.0.1/24 dev lan", r.number)
		provider.plug(r.node, "wan")
		r.sh("ip addr add 100.64.0.2/24 dev wan; ip route add default via 100.64.0.1")
	default:
		n.plug(r.node, "wan")
		r.sh("ip addr add 11.0.0.1%d/24 dev wan", r.number)
	}
	r.sh("ip addr add 192.168.1.1/24 dev lan")
	return r
}

func (n *node) becomeRouter(kind routerKind) {
	ports := ""
	if kind.randomPorts {
		ports = "fully-random"
	}
	n.sh(`ip link add lan up type bridge mcast_snooping 0
		echo 1 > /proc/sys/net/ipv4/ip_forward
		echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
		[ ! -d /proc/sys/net/bridge ] || echo 0 | tee /proc/sys/net/bridge/bridge-nf-call-ip*tables
		echo '%s' | nft -f -`, fmt.Sprintf(routerRules, ports))
}

func (r *router) startDaemon() {
	config := filepath.Join(r.t.TempDir(), "miniupnpd.conf")
	settings := `ext_ifname=wan
listening_ip=lan
ipv6_disable=yes
secure_mode=yes
uuid=00000000-0000-4000-8000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
` + r.kind.daemon
	if err := os.WriteFile(config, []byte(settings), 0o600); err != nil {
		r.t.Fatal(err)
	}
	port := 1900
	if strings.Contains(settings, "enable_natpmp=yes") {
		port = 5351
	}
	// It puts itself in the background, so it gets a PID namespace that ends with the test.
	r.daemon = r.serve(port, "unshare", "--pid", "--kill-child", "sh", "-ec", `miniupnpd -f "$0" -P "$0.pid"; exec sleep infinity`, config)
}

// restartDaemon has miniupnpd forget its mappings, and come back with these settings.
func (r *router) restartDaemon(settings string) {
	r.daemon.kill()
	r.sh(`while ss -Hlun | grep -q .; do sleep 0.05; done
		for chain in miniupnpd prerouting_miniupnpd postrouting_miniupnpd; do nft flush chain inet filter $chain; done`)
	r.kind.daemon = settings
	r.startDaemon()
}

// newMachine adds a computer to the home. Addresses differ between homes only so
// that no guest takes itself for the host.
func (r *router) newMachine() *node {
	m := newNode(r.t)
	r.plug(m, "eth0")
	if r.kind.ipv6Only {
		m.sh("ip addr add 2001:db8:%[1]d::1%[2]d/64 dev eth0; ip route add default via 2001:db8:%[1]d::1", r.number, r.ports)
	} else {
		m.sh("ip addr add 192.168.1.%d%d/24 dev eth0; ip route add default via 192.168.1.1", r.number, r.ports)
	}
	if r.ports == 1 && r.kind.daemon != "" {
		r.startDaemon() // now that the bridge has a link
	}
	return m
}

func (r *router) forwardsAPort() bool {
	return strings.Contains(r.sh("nft list chain inet filter prerouting_miniupnpd"), "dnat")
}

// drop makes the router discard the packets, passing through it, that an nftables expression matches.
func (r *router) drop(match string) { r.sh("nft insert rule inet filter forward %s drop", match) }

// cutOff has the router pass nothing for a time.
func (r *router) cutOff(outage time.Duration) {
	r.sh("nft add chain inet filter outage '{ type filter hook forward priority -10; policy drop; }'")
	time.Sleep(outage)
	r.sh("nft delete chain inet filter outage")
}
