package connect

import (
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"

	"backpaw/net/lag"
)

// strictSocket takes packets only from the address that it dialled, as a firewall does.
type strictSocket struct{ *net.UDPConn }

func (s strictSocket) WriteTo(data []byte, _ net.Addr) (int, error) { return s.Write(data) }

func TestHostAnswersFromTheDialledAddress(t *testing.T) {
	second := &net.UDPAddr{IP: net.IPv4(127, 0, 0, 2)}
	probe, err := net.ListenUDP("udp", second)
	if err != nil {
		t.Skip("this machine's loopback interface has one IPv4 address")
	}
	probe.Close()
	for name, options := range map[string]Options{
		"IPv4":          {Listen: "0.0.0.0:0"},
		"both families": {Listen: ":0"},
		"with lag":      {Listen: ":0", Lag: lag.Config{Latency: time.Millisecond}},
	} {
		t.Run(name, func(t *testing.T) {
			w, h := &world{T: t}, new(host)
			h.Listener, err = Listen(t.Context(), options)
			w.must(err)
			t.Cleanup(h.Close)
			second.Port = int(h.local[0].Port())
			socket, err := net.DialUDP("udp", nil, second)
			w.must(err)
			g := w.guest(second.String(), Options{Socket: strictSocket{socket}})
			w.meet(h, g, w.dial(g), pathLAN)
		})
	}
}

func TestDefaultRoutesComeFirst(t *testing.T) {
	ip := netip.MustParseAddr
	vpn, home, home6, linkLocal := ip("10.8.0.2"), ip("192.168.1.5"), ip("2001:db8::5"), ip("fe80::1")
	for _, test := range []struct{ defaults, want []netip.Addr }{
		{nil, []netip.Addr{vpn, home, home6}},
		{[]netip.Addr{home, home6}, []netip.Addr{home, home6, vpn}},
		{[]netip.Addr{home, linkLocal}, []netip.Addr{home, vpn, home6}},
	} {
		if got := preferring(test.defaults, []netip.Addr{vpn, home, home6}); !slices.Equal(got, test.want) {
			t.Errorf("with routes from %v, the order is %v", test.defaults, got)
		}
	}
}
