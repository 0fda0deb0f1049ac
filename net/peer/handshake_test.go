package peer

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"backpaw/net/lag"
)

func TestRefusals(t *testing.T) {
	for name, test := range map[string]struct {
		host, guest       Config
		hostErr, guestErr error
	}{
		"wrong secret":   {private, Config{App: "test", Version: 1, Secret: []byte("a guess")}, ErrSecret, ErrSecret},
		"bare address":   {private, public, ErrPrivate, ErrPrivate},
		"host is public": {public, private, ErrSecret, ErrSecret},
		"other version":  {public, Config{App: "test", Version: 2}, &VersionError{1, 2}, &VersionError{2, 1}},
		"other program":  {public, Config{App: "chess", Version: 1}, nil, ErrForeign},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, shortLink, func(w *world) {
				var told error
				host := test.host
				host.Refused = func(_ net.Addr, why error) { told = why }
				listener := w.listen(hostAddr.String(), host)
				_, err := w.dialer("10.0.0.9", test.guest).Dial(w.Context(), hostAddr)
				if !errors.Is(err, ErrRefused) || !reflect.DeepEqual(err, test.guestErr) {
					w.Errorf("the guest got %v, want %v", err, test.guestErr)
				}
				w.stillWaiting(listener, test.host)
				w.must(listener.Close())
				if !reflect.DeepEqual(told, test.hostErr) {
					w.Errorf("the host was told %v, want %v", told, test.hostErr)
				}
			})
		})
	}
}

// rawDial finishes TLS with the host, and leaves the rest to the test.
func (w *world) rawDial(ip string) (*quic.Conn, *quic.Stream) {
	conn, err := w.dialer(ip, public).endpoint.quic().Dial(w.Context(), hostAddr, public.guestTLS(), quicConfig(-1))
	w.must(err)
	stream, err := conn.OpenStream()
	w.must(err)
	return conn, stream
}

// rawAccept finishes TLS with the next guest to dial address, and hands on its stream.
func (w *world) rawAccept(address string, serve func(*quic.Stream)) net.Addr {
	e, err := newEndpoint(newSocketTransport(w.socket(address)), public)
	w.must(err)
	w.Cleanup(func() { _ = e.close() })
	tlsConfig, err := public.hostTLS()
	w.must(err)
	listener, err := e.quic().Listen(tlsConfig, quicConfig(1))
	w.must(err)
	go func() {
		if conn, err := listener.Accept(w.Context()); err == nil {
			if stream, err := conn.AcceptStream(w.Context()); err == nil {
				serve(stream)
			}
		}
	}()
	return listener.Addr()
}

func TestRecordedProofIsRefused(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), private)
		conn, stream := w.rawDial("10.0.0.2")
		b, err := bindingOf(conn)
		w.must(err)
		var recording bytes.Buffer
		w.must(private.greetHost(struct {
			io.Reader
			io.Writer
		}{stream, io.MultiWriter(stream, &recording)}, b))

		_, stream = w.rawDial("10.0.0.9")
		_, err = stream.Write(appendFrame(recording.Bytes(), frameChosen, nil))
		w.must(err)
		if answer, err := readHello(stream, 1); err != nil || len(answer.proof) > 0 {
			w.Errorf("the host answered %+v, %v; want a hello without a proof", answer, err)
		}
		w.stillWaiting(listener, private)
	})
}

func TestEndingTLSInTheMiddleIsRefused(t *testing.T) {
	for _, config := range []Config{private, public} {
		inWorld(t, shortLink, func(w *world) {
			listener := w.listen(hostAddr.String(), config)
			_, toHost := w.rawDial("10.0.0.9")
			middle := w.rawAccept("10.0.0.9:7777", func(toGuest *quic.Stream) {
				go func() { _, _ = io.Copy(toHost, toGuest) }()
				_, _ = io.Copy(toGuest, toHost)
			})
			_, err := w.dialer("10.0.0.2", config).Dial(w.Context(), middle)
			if config.Secret == nil {
				w.must(err) // which shows that the middle passes everything on
				return
			}
			if !errors.Is(err, ErrSecret) {
				w.Errorf("the guest got %v", err)
			}
			w.stillWaiting(listener, private)
		})
	}
}

func TestHostThatEchoesTheProofIsRefused(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		mirror := w.rawAccept("10.0.0.9:7777", func(s *quic.Stream) { _, _ = io.Copy(s, s) })
		if _, err := w.dialer("10.0.0.2", private).Dial(w.Context(), mirror); !errors.Is(err, ErrSecret) {
			w.Errorf("the guest got %v", err)
		}
	})
}

func TestStraysDoNotEndTheWait(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), public)
		noise := w.socket("10.0.0.9:1")
		defer noise.Close()
		for first := range 256 {
			_, _ = noise.WriteTo(bytes.Repeat([]byte{byte(first)}, first*6), hostAddr)
		}
		var strays []*quic.Conn
		for _, opening := range [][]byte{nil, []byte("GET / HTTP/1.1\r\n"), {2, 0, 0, 9}, appendFrame(nil, frameHello, []byte{0xdd, 255, 255, 255, 255})} {
			conn, stream := w.rawDial("10.0.0.9")
			_, _ = stream.Write(opening)
			strays = append(strays, conn)
		}
		w.stillWaiting(listener, public)
		time.Sleep(helloTimeout)
		for i, conn := range strays {
			if conn.Context().Err() == nil {
				w.Errorf("stray %d is still connected", i)
			}
		}
	})
}

func TestFloodIsBoundedAndLeavesRoom(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), public)
		for range maxPendingPerOrigin {
			w.rawDial("10.0.0.9")
		}
		if _, err := w.dialer("10.0.0.9", public).Dial(w.Context(), hostAddr); !errors.Is(err, ErrBusy) {
			w.Errorf("one more from the same address got %v", err)
		}
		w.stillWaiting(listener, public)
		time.Sleep(helloTimeout)
		if pending := listener.pending(); pending != 0 {
			w.Errorf("%d places are still held", pending)
		}
	})
}

func TestAddressesThatCannotReceiveHoldFewPlaces(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), public)
		deaf := netip.MustParsePrefix("10.9.0.0/16")
		w.network.SetFilter(func(_, to netip.AddrPort, _ int) bool { return !deaf.Contains(to.Addr()) })
		var dials sync.WaitGroup
		defer dials.Wait()
		for i := range 50 {
			dialer := w.dialer(fmt.Sprint("10.9.0.", i), public)
			dials.Go(func() { _, _ = dialer.Dial(w.Context(), hostAddr) })
		}
		w.stillWaiting(listener, public)
		time.Sleep(time.Second)
		if pending := listener.pending(); pending != maxPendingUnverified {
			w.Errorf("%d places are held, want %d", pending, maxPendingUnverified)
		}
	})
}

func (l *Listener) pending() int {
	gate := &l.endpoint.transport.(*socketTransport).gate
	gate.mu.Lock()
	defer gate.mu.Unlock()
	return gate.pending
}

func TestGateHasATotalLimit(t *testing.T) {
	var g gate
	for i := range maxPending + 1 {
		ip := netip.AddrFrom16([16]byte{0xfd, 6: byte(i >> 8), 7: byte(i)})
		_, err := g.enter(t.Context(), &quic.ClientInfo{RemoteAddr: &net.UDPAddr{IP: ip.AsSlice()}})
		if (err != nil) != (i == maxPending) {
			t.Fatalf("connection %d got %v", i, err)
		}
	}
}

func TestDialRacesAddresses(t *testing.T) {
	inWorld(t, lag.Config{Latency: 300 * time.Millisecond}, func(w *world) {
		listener := w.listen(hostAddr.String(), private)
		stranger := w.listen("10.0.0.7:7777", public).endpoint.quic().Conn.LocalAddr()
		nobody := &net.UDPAddr{IP: net.IPv4(10, 0, 0, 8), Port: 1}
		_, err := w.dialer("10.0.0.3", private).Dial(w.Context(), nobody, stranger, hostAddr, hostAddr, hostAddr)
		w.must(err)
		_, err = listener.Accept(w.Context())
		w.must(err)
		w.stillWaiting(listener, private)
	})
}

func TestFreshHandshakeOvertakesAStuckOne(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), private)
		// The first handshake resends after 3 s, and then not until after 6 s.
		w.cutLink()
		time.AfterFunc(3100*time.Millisecond, func() { w.network.SetFilter(nil) })
		w.join(listener, private)
		w.stillWaiting(listener, private) // so the host took only one of the tries
	})
}

func TestSilenceFailsInTime(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		start := time.Now()
		_, err := w.dialer("10.0.0.2", public).Dial(w.Context(), hostAddr)
		if !errors.Is(err, ErrNoAnswer) || errors.Is(err, ErrRefused) || time.Since(start) != answerWait {
			w.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}

// Other clients rely on these very bytes.
func TestHelloOnTheWire(t *testing.T) {
	ours := private.hello()
	ours.proof = binding(bytes.Repeat([]byte{7}, 32)).prove(private.Secret, labelGuest)
	var sent bytes.Buffer
	if err := ours.write(&sent); err != nil {
		t.Fatal(err)
	}
	const want = "02000025" + "9301c3c420" + "855acb68dffed08014ac76b73c5bd4b965673cd6f5da0c92af862ff11a9e155a"
	if got := fmt.Sprintf("%x", sent.Bytes()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzReadHello(f *testing.F) {
	f.Add(appendFrame(nil, frameHello, []byte{0x93, 1, 0xc2, 0xc4, 0}))
	f.Add(appendFrame(nil, frameHello, []byte{0x92, 9, 0x80}))
	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := readHello(bytes.NewReader(data), 1)
		if err != nil {
			if !errors.Is(err, ErrProtocol) {
				t.Fatal(err)
			}
			return
		}
		var again bytes.Buffer
		_ = h.write(&again)
		if back, err := readHello(&again, 1); err != nil || !reflect.DeepEqual(back, h) {
			t.Fatalf("%+v came back as %+v, %v", h, back, err)
		}
	})
}

func TestHandshakeOnTheWorstLink(t *testing.T) {
	for seed := range uint64(100) {
		inWorld(t, lag.Config{Latency: 480 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1, Seed: seed}, func(w *world) {
			if host, guest := w.connect(); host.Proof(nil) != guest.Proof(nil) {
				w.Errorf("seed %d: the ends are of different connections", seed)
			}
		})
	}
}
