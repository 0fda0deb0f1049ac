package nat

import (
	"errors"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/stun/v4"

	"backpaw/net/lag"
)

func listen(t *testing.T, n *lag.Network, address string) net.PacketConn {
	t.Helper()
	socket, err := n.Listen(address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	return socket
}

func open(t *testing.T, n *lag.Network, address, key string) *Socket {
	t.Helper()
	socket := NewSocket(listen(t, n, address), []byte(key))
	t.Cleanup(func() { socket.Close() })
	return socket
}

// answerSTUN tells every caller that its address is ip, port 4242.
func answerSTUN(server net.PacketConn, ip net.IP) {
	for buf := make([]byte, 1500); ; {
		n, from, err := server.ReadFrom(buf)
		if err != nil {
			return
		}
		if request := new(stun.Message); stun.Decode(buf[:n], request) == nil {
			answer := stun.MustBuild(request, stun.BindingSuccess, &stun.XORMappedAddress{IP: ip, Port: 4242})
			_, _ = server.WriteTo(answer.Raw, from)
		}
	}
}

func TestPublicAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := lag.NewNetwork()
		socket := open(t, n, "10.0.0.1:1", "key")
		honest, useless := netip.MustParseAddrPort("10.0.0.2:3478"), netip.MustParseAddrPort("10.0.0.3:3478")
		go answerSTUN(listen(t, n, honest.String()), net.IPv4(203, 0, 113, 5))
		go answerSTUN(listen(t, n, useless.String()), net.IPv4bcast)

		requests := 0
		n.SetFilter(func(_, to netip.AddrPort, _ int) bool {
			if to == honest {
				requests++
			}
			return requests > 2
		})
		if at, err := socket.PublicAddress(t.Context(), honest); err != nil || at.String() != "203.0.113.5:4242" {
			t.Errorf("after two lost requests: %v, %v", at, err)
		}
		if at, err := socket.PublicAddress(t.Context(), useless); err == nil {
			t.Errorf("took %v for an address", at)
		}
		start := time.Now()
		if _, err := socket.PublicAddress(t.Context(), netip.MustParseAddrPort("10.0.0.4:3478")); !errors.Is(err, ErrNoAnswer) || time.Since(start) != answerTimeout {
			t.Errorf("silence gave %v after %v", err, time.Since(start))
		}

		socket.KeepOpen(honest)
		time.Sleep(time.Minute + time.Second)
		n.SetFilter(nil)
		if requests != 3+3 {
			t.Errorf("%d requests kept the hole open for a minute, want 3", requests-3)
		}
	})
}

func TestKnocksNeedTheKeyAndStayOutOfTheData(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := lag.NewNetwork()
		socket, friend, stranger := open(t, n, "10.0.0.1:1", "key"), open(t, n, "10.0.0.2:1", "key"), open(t, n, "10.0.0.3:1", "other")
		stranger.Knock(socket.LocalAddr())
		friend.Knock(socket.LocalAddr())
		// A QUIC packet may hold STUN's magic number by chance.
		data := append([]byte{0x40}, stun.MustBuild(stun.BindingRequest).Raw[1:]...)
		_, _ = friend.WriteTo(data, socket.LocalAddr())

		buf := make([]byte, 100)
		if size, _, err := socket.ReadFrom(buf); err != nil || string(buf[:size]) != string(data) {
			t.Errorf("read %x, %v", buf[:size], err)
		}
		if from := <-socket.Knocks(); from.String() != "10.0.0.2:1" || len(socket.Knocks()) > 0 {
			t.Errorf("heard a knock from %v, and %d more", from, len(socket.Knocks()))
		}
	})
}

func FuzzReceive(f *testing.F) {
	f.Add(stun.MustBuild(knockType, stun.MessageIntegrity("other")).Raw)
	f.Add(stun.MustBuild(stun.BindingSuccess, &stun.XORMappedAddress{IP: net.IPv6loopback, Port: 1}).Raw)
	f.Fuzz(func(t *testing.T, data []byte) {
		socket := open(t, lag.NewNetwork(), "10.0.0.1:1", "key")
		socket.receive(data, socket.LocalAddr())
		if len(socket.Knocks()) > 0 {
			t.Error("heard a knock that was made without the key")
		}
		if message := new(stun.Message); stun.Decode(data, message) == nil {
			if at, err := mappedAddress(message); err == nil && !at.IsValid() {
				t.Error("took nothing for an address")
			}
		}
	})
}
