package udp

import (
	"errors"
	"net"
	"testing"
)

func TestConnOnASystemSocket(t *testing.T) {
	socket, err := net.ListenPacket("udp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	conn, buf := Wrap(socket), make([]byte, 50)
	self := conn.LocalAddr()

	var sender net.Addr
	allocs := testing.AllocsPerRun(100, func() {
		_, _ = conn.WriteTo(buf, self)
		_, sender, _ = conn.ReadFrom(buf)
	})
	if allocs != 0 || AddrPort(sender) != AddrPort(self) {
		t.Errorf("%v allocations a packet, from %v", allocs, sender)
	}

	otherFamily := &net.UDPAddr{IP: net.IPv6loopback, Port: 9}
	if _, err := conn.WriteTo(buf, otherFamily); err != nil {
		t.Errorf("a packet that can't be sent gave %v", err)
	}
	conn.Close()
	if _, err := conn.WriteTo(buf, self); !errors.Is(err, net.ErrClosed) {
		t.Errorf("a write after Close gave %v", err)
	}
}
