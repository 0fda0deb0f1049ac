//go:build natlab && linux

package natlab

import (
	"strings"
	"time"
)

// gather has guests join one by one, each with its reply code, and returns a
// little way into the match.
func gather(host *player, machines []*node, flags ...[]string) []*player {
	all := []*player{host}
	for i, machine := range machines {
		guest := machine.join(host, flags[i%len(flags)]...)
		host.paste(guest)
		host.awaitGuests(i + 1)
		all = append(all, guest)
	}
	time.Sleep(3 * time.Second)
	return all
}

// finishAll checks that all play the match to its end, in one world.
func finishAll(players ...*player) {
	first := players[0]
	first.t.Helper()
	rollbacks := false
	for _, p := range players {
		p.exitsWith(0)
		if p.value("end") != "finished" || p.value("checksum") != first.value("checksum") || !p.counted("kills") || !p.counted("rewinds") {
			p.t.Errorf("one match was %s with %s, %s kills and %s rewinds; the first has %s",
				p.value("end"), p.value("checksum"), p.value("kills"), p.value("rewinds"), first.value("checksum"))
		}
		rollbacks = rollbacks || p.counted("rollbacks")
	}
	if !rollbacks {
		first.t.Error("the match had no rollbacks")
	}
}

func (n *internet) machinesIn(kinds ...routerKind) (machines []*node) {
	for _, kind := range kinds {
		machines = append(machines, n.newHome(kind).newMachine())
	}
	return machines
}

// everyPath has one guest punch a hole, one need a relay, and one sit in the host's own house.
func everyPath(n *internet) {
	n.startServer()
	home := n.newHome(routerKind{})
	host := home.newMachine().host("--internet", "--players", "4")
	all := gather(host, n.machinesIn(routerKind{}, unpunchable), nil, []string{"--relay", relay})
	all = append(all, home.newMachine().join(host))
	finishAll(all...)
	for i, path := range []string{"hole punched", "relay", "LAN"} {
		if got := all[1+i].value("path"); got != path {
			n.t.Errorf("guest %d came by %q, not %q", i+1, got, path)
		}
	}
}

func fourHomes(n *internet) {
	n.startServer()
	host := n.newHome(routerKind{}).newMachine().host("--internet", "--players", "4")
	finishAll(gather(host, n.machinesIn(routerKind{}, routerKind{}, routerKind{privateWAN: true}), nil)...)
	if said := host.stderr.String(); strings.Contains(said, "has not let your friend in") {
		n.t.Errorf("the host was told %q", said)
	}
}

// hostsRouterDies leaves three homes that have only their own punched holes.
func hostsRouterDies(n *internet) {
	n.startServer()
	home := n.newHome(routerKind{})
	host := home.newMachine().host("--internet", "--players", "4", "--name", "Host")
	guests := gather(host, n.machinesIn(routerKind{}, routerKind{}, routerKind{}), []string{"--latency", "20ms", "--input-delay", "0"})[1:]
	home.sh("ip link set wan down")
	finishAll(guests...)
	for _, guest := range guests {
		if said := guest.stderr.String(); !strings.Contains(said, "is the host now") || !strings.Contains(said, "Host is cut off") {
			n.t.Errorf("a guest was told only %q", said)
		}
	}
}

func killedHostReturns(n *internet) {
	n.startServer()
	hostPC := n.newHome(routerKind{}).newMachine()
	killed := hostPC.host("--internet", "--players", "3")
	guests := gather(killed, n.machinesIn(routerKind{}, routerKind{}), nil)[1:]
	killed.kill()
	finishAll(append(guests, hostPC.host("--internet", "--players", "3"))...) // with no second paste
}
