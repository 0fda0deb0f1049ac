package connect

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/logging"
	"github.com/pion/turn/v5"

	"backpaw/net/lag"
	"backpaw/net/peer"
)

const (
	serverIP  = "203.0.113.1"
	server    = serverIP + ":3478"
	goodRelay = "turn:panda:bamboo@" + server
)

// world is an Internet in virtual time, with one STUN and TURN server. Its test
// fails if a goroutine is left over. The NAT lab repeats these tests on real routers.
type world struct {
	*testing.T
	network *lag.Network
	turn.RelayAddressGenerator
	server *turn.Server
	lent   atomic.Int32 // relayed ports so far
}

func inWorld(t *testing.T, test func(*world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := &world{T: t, network: lag.NewNetwork()}
		w.startServer()
		t.Cleanup(func() {
			w.server.Close()
			time.Sleep(time.Minute) // for the TURN client's last retries
		})
		test(w)
	})
}

func (w *world) startServer() {
	var err error
	w.server, err = turn.NewServer(turn.ServerConfig{
		Realm: "test",
		AuthHandler: func(*turn.RequestAttributes) (string, []byte, bool) {
			return "panda", turn.GenerateAuthKey("panda", "test", "bamboo"), true
		},
		LoggerFactory:     &logging.DefaultLoggerFactory{Writer: io.Discard},
		PacketConnConfigs: []turn.PacketConnConfig{{PacketConn: w.socket(server), RelayAddressGenerator: w}},
	})
	w.must(err)
}

func (*world) Validate() error { return nil }

func (w *world) AllocatePacketConn(turn.AllocateListenerConfig) (net.PacketConn, net.Addr, error) {
	socket := w.socket(fmt.Sprintf("%s:%d", serverIP, 50000+w.lent.Add(1)))
	return socket, socket.LocalAddr(), nil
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
	return socket
}

// screen collects what a player is told.
type screen struct {
	mu      sync.Mutex
	text    string
	replies chan string
	invites []string // the newest that a notice brought
}

func (s *screen) attach(options Options) Options {
	s.replies = make(chan string, 10)
	options.STUN = cmp.Or(options.STUN, server)
	options.Lag.Latency = cmp.Or(options.Lag.Latency, 20*time.Millisecond)
	options.Notify = func(n Notice) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.text += Wording{UseRelay: "<relay>"}.Tell(n) + "\n"
		if n.Invites != nil {
			s.invites = n.Invites
		}
		if n.Reply != "" {
			s.replies <- n.Reply
		}
	}
	return options
}

func (w *world) shows(s *screen, words ...string) {
	w.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, word := range words {
		if !strings.Contains(s.text, word) {
			w.Errorf("no word of %q in:\n%s", word, s.text)
		}
	}
}

type host struct {
	*Listener
	screen
}

func (w *world) host(options Options) *host {
	h := new(host)
	var err error
	h.Listener, err = Listen(w.Context(), h.attach(options))
	w.must(err)
	w.Cleanup(h.Close)
	return h
}

type guest struct {
	*Dialer
	screen
}

func (w *world) guest(invite string, options Options) *guest {
	g := new(guest)
	var err error
	g.Dialer, err = NewDialer(invite, g.attach(options))
	w.must(err)
	w.Cleanup(g.Close)
	return g
}

// dial starts the guest dialling, and returns a function that waits for the outcome.
func (w *world) dial(g *guest) func() (*peer.Conn, error) {
	done := make(chan outcome, 1)
	go func() {
		conn, err := g.Dial(w.Context())
		done <- outcome{conn, err}
	}()
	return func() (*peer.Conn, error) {
		o := <-done
		return o.conn, o.err
	}
}

// meet finishes a dial, and checks the path that both sides name and that it carries data.
func (w *world) meet(h *host, g *guest, dialled func() (*peer.Conn, error), path string) {
	w.Helper()
	toHost, err := dialled()
	w.must(err)
	toGuest, err := h.Accept(w.Context())
	w.must(err)
	w.must(errors.Join(toHost.Send([]byte("ping")), toGuest.Send([]byte("pong"))))
	if got := string(<-toGuest.Messages()) + string(<-toHost.Messages()); got != "pingpong" {
		w.Errorf("heard %q", got)
	}
	if h.Path(toGuest) != path || g.pathOf(toHost) != path {
		w.Errorf("the host names the path %q and the guest %q, want %q", h.Path(toGuest), g.pathOf(toHost), path)
	}
}
