package nat

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/logging"
	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"backpaw/net/lag"
)

const (
	turnAddress   = "10.0.0.9:3478"
	playerAddress = "10.0.0.1:7777"
)

var account, _ = ParseRelay("turn:panda:bamboo@" + turnAddress)

// turnLab is a network in virtual time, with a TURN server and a peer.
type turnLab struct {
	*testing.T
	turn.RelayAddressGenerator
	network *lag.Network
	server  *turn.Server
	peer    net.PacketConn
	lent    atomic.Int32 // ports so far
}

func inTURNLab(t *testing.T, test func(*turnLab)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		l := &turnLab{T: t, network: lag.NewNetwork()}
		l.peer = listen(t, l.network, "10.0.0.2:1")
		l.startServer()
		t.Cleanup(func() { l.server.Close() })
		test(l)
	})
}

func (l *turnLab) startServer() {
	var err error
	if l.server, err = turn.NewServer(turn.ServerConfig{
		Realm: "lab",
		AuthHandler: func(r *turn.RequestAttributes) (string, []byte, bool) {
			return r.Username, turn.GenerateAuthKey(r.Username, r.Realm, account.password), true
		},
		LoggerFactory:     &logging.DefaultLoggerFactory{Writer: io.Discard},
		PacketConnConfigs: []turn.PacketConnConfig{{PacketConn: listen(l.T, l.network, turnAddress), RelayAddressGenerator: l}},
	}); err != nil {
		l.Fatal(err)
	}
}

func (*turnLab) Validate() error { return nil }

func (l *turnLab) AllocatePacketConn(turn.AllocateListenerConfig) (net.PacketConn, net.Addr, error) {
	socket := listen(l.T, l.network, fmt.Sprint("10.0.0.9:", 50000+l.lent.Add(1)))
	return socket, socket.LocalAddr(), nil
}

func (l *turnLab) openRelay(socket *Socket) netip.AddrPort {
	l.Helper()
	at, err := socket.OpenRelay(l.Context(), account)
	if err != nil {
		l.Fatal(err)
	}
	return at
}

// relays requires that packets pass both ways by this address.
func (l *turnLab) relays(socket *Socket, at netip.AddrPort) {
	l.Helper()
	buf, peer := make([]byte, 50), Relayed(netip.MustParseAddrPort(l.peer.LocalAddr().String()))
	_, _ = l.peer.SetDeadline(time.Now().Add(time.Second)), socket.SetDeadline(time.Now().Add(time.Second))
	_, _ = socket.WriteTo([]byte("ping"), peer)
	_, from, err := l.peer.ReadFrom(buf)
	if err != nil || from.String() != at.String() {
		l.Fatalf("the peer heard from %v, %v; want %v", from, err, at)
	}
	_, _ = l.peer.WriteTo([]byte("pong"), from)
	if _, from, err := socket.ReadFrom(buf); err != nil || from != peer {
		l.Fatalf("the socket heard from %v, %v", from, err)
	}
}

func (l *turnLab) plug(in bool) {
	l.network.SetFilter(func(_, _ netip.AddrPort, _ int) bool { return in })
}

// changeAfter returns the zero value if there is none.
func changeAfter(wait time.Duration, changes <-chan Change) Change {
	time.Sleep(wait)
	select {
	case change := <-changes:
		return change
	default:
		return Change{}
	}
}

func TestAKilledPlayerGetsARelayAgain(t *testing.T) {
	inTURNLab(t, func(l *turnLab) {
		// Each relay's own socket takes the first free port, so the server sees both at one address.
		killed := open(l.T, l.network, playerAddress, "key")
		l.openRelay(killed)
		l.plug(false)
		killed.Close()
		l.plug(true)
		again := open(l.T, l.network, playerAddress, "key")
		l.relays(again, l.openRelay(again))
	})
}

func TestARelayKeepsItsAddressThroughAnOutage(t *testing.T) {
	inTURNLab(t, func(l *turnLab) {
		socket := open(l.T, l.network, playerAddress, "key")
		at := l.openRelay(socket)
		l.relays(socket, at)
		for _, outage := range []time.Duration{20 * time.Second, 33 * time.Second, 47 * time.Second, 4 * time.Minute} {
			// The TURN library refreshes after 5 minutes, and then not before the allocation has expired.
			if change := changeAfter(5*time.Minute-5*time.Second, socket.RelayChanges()); change != (Change{}) {
				l.Fatalf("out of the blue came %v", change)
			}
			l.plug(false)
			if change := changeAfter(outage, socket.RelayChanges()); !errors.Is(change.Err, ErrNoAnswer) {
				l.Fatalf("an outage of %v gave %v", outage, change)
			}
			l.plug(true)
			if change := changeAfter(10*time.Second, socket.RelayChanges()); change != (Change{Address: at}) {
				l.Fatalf("after an outage of %v came %v", outage, change)
			}
			l.relays(socket, at)
		}
		time.Sleep(2 * time.Hour) // the server's nonce goes stale too
		l.relays(socket, at)
		socket.Close()
		if synctest.Wait(); l.server.AllocationCount() != 0 {
			l.Errorf("%d addresses weren't given back", l.server.AllocationCount())
		}
	})
}

func TestARelayIsReopenedAfterARestart(t *testing.T) {
	inTURNLab(t, func(l *turnLab) {
		socket := open(l.T, l.network, playerAddress, "key")
		at := l.openRelay(socket)
		for _, down := range []time.Duration{time.Second, time.Hour} {
			l.server.Close()
			time.Sleep(down)
			l.startServer()
			change := changeAfter(45*time.Second, socket.RelayChanges())
			if change.Err != nil || !change.Address.IsValid() || change.Address == at {
				l.Fatalf("after %v, %v changed to %v", down, at, change)
			}
			at = change.Address
			l.relays(socket, at)
		}
	})
}

func TestASocketOfAnotherTypeIsSharedWithItsRelay(t *testing.T) {
	inTURNLab(t, func(l *turnLab) {
		socket := NewSocket(struct{ net.PacketConn }{listen(l.T, l.network, playerAddress)}, nil)
		defer socket.Close()
		at := l.openRelay(socket)
		l.plug(false)
		time.Sleep(time.Minute)
		l.plug(true)
		if change := changeAfter(10*time.Second, socket.RelayChanges()); change.Address != at {
			l.Errorf("after an outage came %v", change)
		}
		l.relays(socket, at)
		if public, err := socket.PublicAddress(l.Context(), netip.MustParseAddrPort(turnAddress)); public.String() != playerAddress {
			l.Errorf("as a STUN server, it gave %v, %v", public, err)
		}
	})
}

// refuse answers every request with an unsigned error; with challenge, only once asked to log in.
func refuse(server net.PacketConn, code stun.ErrorCode, challenge bool) {
	for buf := make([]byte, 1500); ; {
		n, from, err := server.ReadFrom(buf)
		request := new(stun.Message)
		if err != nil || stun.Decode(buf[:n], request) != nil {
			return
		}
		parts := []stun.Setter{request, stun.NewType(request.Type.Method, stun.ClassErrorResponse)}
		if challenge && !request.Contains(stun.AttrMessageIntegrity) {
			parts = append(parts, stun.CodeUnauthorized, stun.NewNonce("nonce"), stun.NewRealm("lab"))
		} else {
			parts = append(parts, stun.ErrorCodeAttribute{Code: code, Reason: []byte("\x1b[2J")})
		}
		_, _ = server.WriteTo(stun.MustBuild(parts...).Raw, from)
	}
}

func TestARefusalIsWordedByItsCode(t *testing.T) {
	for code, want := range map[stun.ErrorCode]string{
		300: "another server", 403: "doesn't allow", 437: "an earlier game's address", 486: "all the addresses", 508: "no address left", 699: "it refused (",
	} {
		for _, challenge := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) {
				n := lag.NewNetwork()
				go refuse(listen(t, n, turnAddress), code, challenge)
				_, err := open(t, n, playerAddress, "key").OpenRelay(t.Context(), account)
				if got := fmt.Sprint(err); !strings.Contains(got, want) || !strings.HasSuffix(got, fmt.Sprintf("(TURN error %d)", code)) {
					t.Errorf("%d, with a challenge: %v, gave %q", code, challenge, got)
				}
			})
		}
	}
}

func FuzzAllocateError(f *testing.F) {
	refusal := stun.MustBuild(stun.TransactionID, stun.NewType(stun.MethodAllocate, stun.ClassErrorResponse), stun.CodeAllocMismatch).Raw
	if got := allocateError(refusal); got != stun.CodeAllocMismatch {
		f.Errorf("a 437 was read as %d", got)
	}
	f.Add(refusal)
	f.Add(stun.MustBuild(stun.TransactionID, stun.BindingError, stun.CodeBadRequest).Raw)
	f.Fuzz(func(t *testing.T, packet []byte) {
		if code := allocateError(packet); code != 0 && !bytes.Contains(packet, refusal[4:8]) {
			t.Errorf("%x isn't STUN, but gave %d", packet, code)
		}
	})
}
