package udp

import (
	"net"
	"net/netip"
	"testing"
	"time"
)

// dialledAt returns a socket that listens on every address, and a caller who
// has dialled it at one.
func dialledAt(t *testing.T, network, ip string) (host *Conn, caller *net.UDPConn, callerAddr net.Addr) {
	t.Helper()
	dialled := netip.MustParseAddr(ip)
	probe, err := net.ListenUDP("udp", &net.UDPAddr{IP: dialled.AsSlice()})
	if err != nil {
		t.Skipf("this machine's loopback interface lacks %s", ip)
	}
	probe.Close()
	socket, err := net.ListenUDP(network, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	if caller, err = net.ListenUDP("udp", nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { caller.Close() })
	host = Wrap(socket)
	_, _ = host.SetReadDeadline(time.Now().Add(time.Minute)), caller.SetReadDeadline(time.Now().Add(time.Minute))
	_, _ = caller.WriteToUDPAddrPort([]byte("hello"), netip.AddrPortFrom(dialled, AddrPort(socket.LocalAddr()).Port()))
	if _, callerAddr, err = host.ReadFrom(make([]byte, 50)); err != nil {
		t.Fatal(err)
	}
	return host, caller, callerAddr
}

func sourceOfAnswer(t *testing.T, host *Conn, caller *net.UDPConn, to net.Addr) string {
	t.Helper()
	_, _ = host.WriteTo([]byte("welcome"), to)
	_, from, err := caller.ReadFrom(make([]byte, 50))
	if err != nil {
		t.Fatal(err)
	}
	return AddrPort(from).Addr().String()
}

// Loopback has one IPv6 address. The NAT lab tries a second.
func TestAnswersLeaveFromTheDialledAddress(t *testing.T) {
	for _, test := range [][2]string{{"udp4", "127.0.0.2"}, {"udp", "127.0.0.2"}, {"udp", "::1"}, {"udp6", "::1"}} {
		t.Run(test[0]+" "+test[1], func(t *testing.T) {
			host, caller, addr := dialledAt(t, test[0], test[1])
			if got := destinationIn(host.system.senders[AddrPort(addr)].heard).Unmap(); got.String() != test[1] {
				t.Errorf("the packet was taken to be for %v", got)
			}
			if got := sourceOfAnswer(t, host, caller, addr); got != test[1] {
				t.Errorf("the answer came from %s", got)
			}

			buf, dialled := make([]byte, 50), netip.AddrPortFrom(netip.MustParseAddr(test[1]), AddrPort(host.LocalAddr()).Port())
			if allocs := testing.AllocsPerRun(100, func() {
				_, _ = caller.WriteToUDPAddrPort(buf, dialled)
				_, addr, _ = host.ReadFrom(buf)
				_, _ = host.WriteTo(buf, addr)
			}); allocs != 0 {
				t.Errorf("%v allocations a packet", allocs)
			}
		})
	}
}

func TestTheSystemPicksTheSource(t *testing.T) {
	for when, change := range map[string]func(*Conn, net.Addr){
		"for a roaming socket": func(host *Conn, _ net.Addr) { Roam(Wrap(Wrap(host))) },
		"once the dialled address is gone": func(host *Conn, caller net.Addr) {
			host.system.senders[AddrPort(caller)].answer = sendFrom(netip.MustParseAddr("192.0.2.99"))
		},
	} {
		t.Run(when, func(t *testing.T) {
			host, caller, addr := dialledAt(t, "udp", "127.0.0.2")
			change(host, addr)
			if got := sourceOfAnswer(t, host, caller, addr); got != "127.0.0.1" {
				t.Errorf("the answer came from %s", got)
			}
		})
	}
}

func TestSendersAreLimited(t *testing.T) {
	s := systemSocket{senders: make(map[netip.AddrPort]*sender)}
	for port := range uint16(2 * maxSenders) {
		s.remember(netip.AddrPortFrom(netip.IPv6Loopback(), port), nil)
	}
	if len(s.senders) != maxSenders {
		t.Errorf("%d senders are remembered", len(s.senders))
	}
}
