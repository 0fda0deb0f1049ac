package peer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quic-go/webtransport-go"

	"backpaw/net/lag"
)

// page stands in for a browser, with webtransport-go's client. The browser tests run a real one.
type page struct {
	quicCarrier
	client  *webtransport.ClientConn
	session *webtransport.Session
	pin     Pin // that its proofs are bound to
	told    atomic.Pointer[roundTrip]
}

func (p *page) begin(ctx context.Context) (io.ReadWriter, binding, error) {
	stream, err := p.session.OpenStreamSync(ctx)
	if err != nil {
		return nil, nil, err
	}
	b, err := webBinding(stream, p.pin, true)
	return stream, b, err
}

func (p *page) SendDatagram(data []byte) error { return p.session.SendDatagram(data) }
func (p *page) ReceiveDatagram(ctx context.Context) ([]byte, error) {
	return p.session.ReceiveDatagram(ctx)
}
func (p *page) setRoundTrip(told roundTrip) { p.told.Store(&told) }
func (*page) translate(err error) error     { return translateWeb(err) }

func (w *world) forBrowsers(config Config) Config {
	var err error
	config.Web, err = NewCertificate()
	w.must(err)
	config.Pin = config.Web.Pin()
	return config
}

// pageTransport dials as a browser does, but takes any certificate.
type pageTransport struct{ *socketTransport }

func (p pageTransport) dial(ctx context.Context, _ net.Addr, config Config) (carrier, error) {
	return p.open(ctx, config.webPath(), config.Pin)
}

func (p pageTransport) open(ctx context.Context, path string, pin Pin) (*page, error) {
	h3 := Config{App: webProtocol, Web: new(Certificate)}
	conn, err := p.quic.Dial(ctx, hostAddr, h3.guestTLS(), h3.hostQUIC())
	if err != nil {
		return nil, translateQUIC(err)
	}
	opened := &page{quicCarrier: quicCarrier{Conn: conn}, pin: pin}
	if opened.client, err = new(webtransport.Transport).NewClientConn(conn); err == nil {
		opened.session, err = opened.request(ctx, path)
	}
	return opened, err
}

func (w *world) openPage(browser *Dialer, path string) (*page, error) {
	return browser.endpoint.transport.(pageTransport).open(w.Context(), path, browser.pin)
}

func (p *page) request(ctx context.Context, path string) (*webtransport.Session, error) {
	_, session, err := p.client.Dial(ctx, "https://host"+path, http.Header{"Origin": {"null"}}) //nolint:bodyclose // the session has it
	return session, err
}

func (w *world) browser(ip string, config Config) *Dialer {
	d := w.dialer(ip, config)
	d.tries, d.endpoint.transport = 1, pageTransport{d.endpoint.transport.(*socketTransport)}
	return d
}

func (w *world) joinFromBrowser(listener *Listener, config Config) (host, guest *Conn) {
	w.Helper()
	guest, err := w.browser("10.0.0.3", config).Dial(w.Context(), hostAddr)
	w.must(err)
	host, err = listener.Accept(w.Context())
	w.must(err)
	return host, guest
}

func TestBrowsersAndNativeGuestsShareAPort(t *testing.T) {
	for _, config := range []Config{public, private} {
		inWorld(t, lag.Config{Latency: 40 * time.Millisecond}, func(w *world) {
			config = w.forBrowsers(config)
			listener := w.listen(hostAddr.String(), config)
			toNative, native := w.join(listener, config)
			toBrowser, browser := w.joinFromBrowser(listener, config)
			if toNative.IsBrowser() || native.IsBrowser() || !toBrowser.IsBrowser() {
				w.Error("the host can't tell who is a browser")
			}
			if token := []byte("seat"); toBrowser.Proof(token) != browser.Proof(token) || toBrowser.Proof(token) == toNative.Proof(token) {
				w.Error("a proof isn't its connection's own")
			}
			big := bytes.Repeat([]byte{7}, MaxMessage)
			for _, ends := range [][2]*Conn{{toBrowser, browser}, {browser, toBrowser}, {native, toNative}} {
				ends[0].SendDatagram(big[:MaxDatagram])
				w.must(ends[0].Send(big))
				message := <-ends[1].Messages()
				if datagram, _, _ := ends[1].PollDatagram(); !bytes.Equal(message, big) || len(datagram) != MaxDatagram {
					w.Errorf("got a message of %d bytes and a datagram of %d", len(message), len(datagram))
				}
			}
			time.Sleep(time.Minute)
			if told := browser.carrier.(*page).told.Load(); told == nil || told.least != 80*time.Millisecond || told.smoothed > 110*time.Millisecond {
				w.Errorf("the browser was told a round trip of %v", told)
			}
			toBrowser.Close("bye <b>")
			<-browser.Done()
			if closed, ok := errors.AsType[*ClosedError](browser.Err()); !ok || closed.Reason != "bye <b>" {
				w.Errorf("the browser heard %v", browser.Err())
			}
		})
	}
}

func TestAReloadIsNoGoodbye(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		config := w.forBrowsers(private)
		host, browser := w.joinFromBrowser(w.listen(hostAddr.String(), config), config)
		w.must(browser.carrier.(*page).session.CloseWithError(0, "\x1b[2J"))
		if <-host.Done(); !errors.Is(host.Err(), ErrDropped) {
			w.Errorf("the host's connection ended with %v", host.Err())
		}
	})
}

func TestWithoutWebThereIsNoHTTP3(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), public)
		if _, err := w.browser("10.0.0.3", public).Dial(w.Context(), hostAddr); !errors.Is(err, ErrForeign) {
			w.Errorf("the browser got %v, want TLS to find no protocol in common", err)
		}
		w.stillWaiting(listener, public)
	})
}

func TestBrowsersAreRefusedAsOthersAre(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*Config)
		want   error
	}{
		"wrong secret":  {func(c *Config) { c.Secret = []byte("a guess") }, ErrSecret},
		"no secret":     {func(c *Config) { c.Secret = nil }, ErrPrivate},
		"other version": {func(c *Config) { c.Version++ }, ErrRefused},
		// As when someone in the middle has handed out a pin of their own, and passes the stream on.
		"proof for another certificate": {func(c *Config) { c.Pin[0]++ }, ErrSecret},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, shortLink, func(w *world) {
				var refusals atomic.Int32
				config := w.forBrowsers(private)
				config.Refused = func(net.Addr, error) { refusals.Add(1) }
				listener, guest := w.listen(hostAddr.String(), config), config
				test.change(&guest)
				if _, err := w.browser("10.0.0.3", guest).Dial(w.Context(), hostAddr); !errors.Is(err, test.want) || refusals.Load() != 1 {
					w.Errorf("got %v and %d refusals, want %v and one", err, refusals.Load(), test.want)
				}
				w.stillWaiting(listener, config)
			})
		})
	}
}

func (w *world) webStream(ip string, config Config) io.ReadWriter {
	p, err := w.openPage(w.browser(ip, config), config.webPath())
	w.must(err)
	stream, err := p.session.OpenStream()
	w.must(err)
	return stream
}

func TestABrowsersRecordedProofIsRefused(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		config := w.forBrowsers(private)
		listener := w.listen(hostAddr.String(), config)
		var recording bytes.Buffer
		stream := w.webStream("10.0.0.3", config)
		tapped := struct {
			io.Reader
			io.Writer
		}{stream, io.MultiWriter(stream, &recording)}
		b, err := webBinding(tapped, config.Pin, true)
		w.must(err)
		w.must(config.greetHost(tapped, b))
		if bytes.Contains(recording.Bytes(), config.Secret) {
			w.Error("the secret was sent")
		}

		stream = w.webStream("10.0.0.9", config)
		_, err = stream.Write(appendFrame(recording.Bytes(), frameChosen, nil))
		w.must(err)
		_, _, err = readFrame(stream, nonceBytes)
		w.must(err)
		if answer, err := readHello(stream, 1); err != nil || len(answer.proof) > 0 {
			w.Errorf("the host answered %+v, %v; want a hello without a proof", answer, err)
		}
		w.stillWaiting(listener, config)
	})
}

func TestAPinRefusesEveryOtherHost(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		invited := w.forBrowsers(private)
		for i, host := range []Config{w.forBrowsers(private), private} {
			at := fmt.Sprintf("10.0.0.1:%d", 8000+i)
			listener := w.listen(at, host)
			if _, err := w.dialer("10.0.0.2", invited).Dial(w.Context(), listener.endpoint.quic().Conn.LocalAddr()); !errors.Is(err, ErrCertificate) {
				w.Errorf("host %d: the guest got %v", i, err)
			}
		}

		// The pin is only the host's: the other guests have certificates of their own.
		w.listen(hostAddr.String(), private)
		mesh, err := w.dialer("10.0.0.2", invited).Listen()
		w.must(err)
		_, err = mesh.Dial(w.Context(), hostAddr)
		w.must(err)
	})
}

func TestACertificateSuitsBrowsersAndSurvivesStoring(t *testing.T) {
	made, err := NewCertificate()
	if err != nil {
		t.Fatal(err)
	}
	read, err := ParseCertificate(made.PEM())
	if err != nil || read.Pin() != made.Pin() {
		t.Fatalf("it came back as another, or with %v", err)
	}
	config, err := Config{Web: read}.hostTLS()
	if err != nil {
		t.Fatal(err)
	}
	if leaf := config.Certificates[0].Leaf; read.Expires().Sub(leaf.NotBefore) >= 14*24*time.Hour || len(leaf.Extensions) == 0 {
		t.Errorf("it lasts from %v to %v, with %d extensions", leaf.NotBefore, leaf.NotAfter, len(leaf.Extensions))
	}
}

func TestBrowsersComeUnderTheLimitsOnStrangers(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		config := w.forBrowsers(private)
		listener, stranger := w.listen(hostAddr.String(), config), w.browser("10.0.0.9", config)
		var idle []*page
		for range maxPendingPerOrigin {
			p, err := w.openPage(stranger, config.webPath())
			w.must(err)
			idle = append(idle, p)
		}
		if _, err := w.openPage(stranger, config.webPath()); !errors.Is(err, ErrBusy) {
			w.Errorf("one more got %v", err)
		}
		w.joinFromBrowser(listener, config)

		ctx, cancel := context.WithTimeout(w.Context(), time.Second)
		defer cancel()
		if _, err := idle[0].request(ctx, config.webPath()); err == nil {
			w.Error("one connection got a second session")
		}
		time.Sleep(helloTimeout)
		for _, p := range idle {
			if p.Context().Err() == nil {
				w.Fatal("a session that says nothing is still open")
			}
		}
		if _, err := w.openPage(stranger, "/other"); err == nil || errors.Is(err, ErrBusy) {
			w.Errorf("another path got %v", err)
		}
	})
}

func TestOnlyABrowserMayBeToldItsRoundTrip(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		config := w.forBrowsers(private)
		listener := w.listen(hostAddr.String(), config)
		host, browser := w.joinFromBrowser(listener, config)
		time.Sleep(time.Second)
		if !browser.hearRoundTrip(bytes.Repeat([]byte{255}, 8)) || *browser.carrier.(*page).told.Load() != (roundTrip{maxRoundTrip, maxRoundTrip}) {
			w.Error("a round trip has no limit")
		}
		w.must(browser.queue(frameRoundTrip, make([]byte, 8)))
		if <-host.Done(); !errors.Is(host.Err(), ErrProtocol) {
			w.Errorf("the host's connection ended with %v", host.Err())
		}
	})
}

// FuzzWebGreeting gives a host's half of the handshake anything but a true proof.
func FuzzWebGreeting(f *testing.F) {
	var seed bytes.Buffer
	seed.Write(appendFrame(nil, frameNonce, make([]byte, nonceBytes)))
	_ = hello{1, true, make([]byte, 32)}.write(&seed)
	f.Add(appendFrame(seed.Bytes(), frameChosen, nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		stream := struct {
			io.Reader
			io.Writer
		}{bytes.NewReader(data), io.Discard}
		if b, err := webBinding(stream, Pin{}, false); err == nil && private.greetGuest(stream, b) == nil {
			t.Error("it got in")
		}
	})
}
