//go:build natlab && linux

package natlab

import (
	"syscall"
	"time"
)

func killedHostRelaysAgain(n *internet) {
	hostPC, guestPC := n.twoHomes(unpunchable, unpunchable)
	killed := hostPC.host("--internet", "--relay", relay)
	killed.await("invite")
	killed.kill()
	host := hostPC.host("--internet", "--relay", relay)
	host.isTold("the relay takes over")
	guest := guestPC.join(host)
	host.paste(guest)
	finish(host, guest, "relay")
}

func killedGuestRelaysAgain(n *internet) {
	hostPC, guestPC := n.twoHomes(unpunchable, unpunchable)
	host := hostPC.host("--internet")
	killed := guestPC.join(host, "--relay", relay)
	host.letIn(killed)
	killed.kill()
	guest := guestPC.join(host, "--relay", relay)
	host.paste(guest)
	finish(host, guest, "relay")
}

func outageAcrossRefresh(n *internet) {
	// The TURN library refreshes halfway through the lease, and tries for 8 s.
	const lease, outageStart, outage = 20 * time.Second, 7 * time.Second, 12 * time.Second
	turnServer := n.startShortLeaseServer(lease)
	home, guestPC := n.newHome(unpunchable), n.newHome(unpunchable).newMachine()
	host := home.newMachine().host("--internet", "--relay", relay)
	host.until(patience, "an allocation", func() bool { return turnServer.AllocationCount() > 0 })
	firstLeaseEnds := time.After(lease)
	time.Sleep(outageStart)
	invite := host.await("invite")
	home.cutOff(outage)
	<-firstLeaseEnds

	guest := guestPC.play("join", invite)
	host.paste(guest)
	finish(host, guest, "relay")
	host.isTold("has stopped working", "The relay works again.")
}

func hostsRelayRestarts(n *internet) {
	hostPC, guestPC := n.twoHomes(unpunchable, unpunchable)
	host := hostPC.host("--internet", "--relay", relay)
	cutOff, invite := guestPC.join(host), host.await("invite")
	host.letIn(cutOff)
	n.restartServer()
	host.awaitNew("invite", invite)
	host.isTold("at a new address", "The invite has changed", "can now join with")

	// The new invite leads back to the seat, with no second paste.
	_ = cutOff.cmd.Process.Signal(syscall.SIGTERM)
	cutOff.exitsWith(0)
	finish(host, guestPC.join(host), "relay")
	host.isTold("is back")
}

func guestsRelayRestarts(n *internet) {
	hostPC, guestPC := n.twoHomes(unpunchable, unpunchable)
	host := hostPC.host("--internet")
	guest := guestPC.join(host, "--relay", relay+"?transport=tcp")
	host.letIn(guest)
	reply := guest.await("reply")
	n.restartServer()
	guest.awaitNew("reply", reply)
	host.paste(guest)
	finish(host, guest, "relay")
}

func mappingMoves(daemon, path string) func(*internet) {
	return func(n *internet) {
		n.startServer()
		home := n.newHome(routerKind{daemon: daemon, randomPorts: true})
		host, nextRoom := home.newMachine().host("--internet"), home.newMachine()
		invite := host.await("invite")
		home.restartDaemon(daemon)
		nextRoom.host("--internet").isTold("forwards 11.0.0.11:7777")
		host.awaitNew("invite", invite)
		host.isTold("The invite has changed")
		finish(host, n.newHome(unpunchable).newMachine().join(host), path)
	}
}

func mappingLost(n *internet) {
	n.startServer()
	home := n.newHome(routerKind{daemon: natpmp})
	host := home.newMachine().host("--internet")
	invite := host.await("invite")
	home.restartDaemon(natpmp + denyAll)
	host.awaitNew("invite", invite)
	host.isTold("didn't renew this game's port: it refused", "will be shown a reply code")
}

func killedGuestReturns(n *internet) {
	hostPC, guestPC := n.twoHomes(routerKind{}, routerKind{})
	host := hostPC.host("--internet")
	guest := guestPC.join(host)
	host.letIn(guest)
	guest.kill()
	finish(host, guestPC.join(host), "hole punched") // with no second paste
}
