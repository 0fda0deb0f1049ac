package peer

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quic-go/quic-go"

	"backpaw/net/lag"
)

var (
	public  = Config{App: "test", Version: 1}
	private = Config{App: "test", Version: 1, Secret: []byte("ten random bytes")}

	hostAddr = net.UDPAddrFromAddrPort(netip.MustParseAddrPort("10.0.0.1:7777"))

	shortLink = lag.Config{Latency: 20 * time.Millisecond}
)

// world is a network in virtual time. Its test fails if a goroutine is left over.
type world struct {
	*testing.T
	network *lag.Network
	lag     lag.Config
}

func inWorld(t *testing.T, link lag.Config, test func(*world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(&world{t, lag.NewNetwork(), link}) })
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) socket(address string) net.PacketConn {
	socket, err := w.network.Listen(address)
	w.must(err)
	w.lag.Seed += 1000
	return lag.Wrap(socket, w.lag)
}

func (w *world) listen(address string, config Config) *Listener {
	listener, err := Listen(w.socket(address), config)
	w.must(err)
	w.Cleanup(func() { listener.Close() })
	return listener
}

func (w *world) dialer(ip string, config Config) *Dialer {
	dialer, err := NewDialer(w.socket(ip+":0"), config)
	w.must(err)
	w.Cleanup(func() { dialer.Close() })
	return dialer
}

func (w *world) join(listener *Listener, config Config) (host, guest *Conn) {
	w.Helper()
	guest, err := w.dialer("10.0.0.2", config).Dial(w.Context(), hostAddr)
	w.must(err)
	host, err = listener.Accept(w.Context())
	w.must(err)
	return host, guest
}

func (w *world) connect() (host, guest *Conn) {
	w.Helper()
	return w.join(w.listen(hostAddr.String(), private), private)
}

// stillWaiting checks that nobody got in, and that a true guest then does.
func (w *world) stillWaiting(listener *Listener, config Config) {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), time.Second)
	defer cancel()
	if _, err := listener.Accept(ctx); !errors.Is(err, context.DeadlineExceeded) {
		w.Fatalf("Accept gave %v, want it to go on waiting", err)
	}
	if host, guest := w.join(listener, config); host.Proof(nil) != guest.Proof(nil) {
		w.Fatal("the host accepted someone else")
	}
}

func (w *world) cutLink() {
	w.network.SetFilter(func(_, _ netip.AddrPort, _ int) bool { return false })
}

func (e *endpoint) quic() *quic.Transport { return &e.transport.(*socketTransport).quic }
