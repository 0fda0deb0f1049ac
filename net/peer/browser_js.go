package peer

import (
	"context"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"syscall/js"
	"time"

	"backpaw/net/internal/browser"
)

// browserWait leaves a person the time to answer the browser's question about
// the local network. A browser gives up on silence by itself.
const browserWait = 30 * time.Second

// Why only a browser's dial fails.
var (
	// ErrInsecurePage means that the page came over plain http, where browsers hide WebTransport.
	ErrInsecurePage error = refusal("a page that is served over plain http may not use WebTransport")
	// ErrNoWebTransport means that the browser lacks it.
	ErrNoWebTransport error = refusal("this browser has no WebTransport")
	// ErrNotOpened means that the browser gave up, which it does alike for silence, a
	// host that admits no browsers, another certificate, and a network that it may not reach.
	ErrNotOpened = errors.New("the browser couldn't open a connection")
)

// NewBrowserDialer returns a dialer that reaches a host's [Config.Web] through the
// browser's WebTransport. It needs [Config.Pin]. An address's String is its host and port.
func NewBrowserDialer(config Config) (*Dialer, error) {
	switch {
	case !js.Global().Get("isSecureContext").Truthy():
		return nil, ErrInsecurePage
	case !js.Global().Get("WebTransport").Truthy():
		return nil, ErrNoWebTransport
	}
	e, err := newEndpoint(browserPort{}, config)
	if err != nil {
		return nil, err
	}
	// One try, since a browser slows down a page that has many under way.
	return &Dialer{e, config.Pin, 1, browserWait}, nil
}

type browserPort struct{}

func (browserPort) dial(ctx context.Context, addr net.Addr, config Config) (carrier, error) {
	session, err := browser.Dial(ctx, "https://"+addr.String()+config.webPath(), config.Pin)
	switch {
	case err == nil:
		return &webGuest{Session: session, addr: addr, pin: config.Pin}, nil
	case ctx.Err() != nil:
		return nil, ErrTimeout
	}
	return nil, ErrNotOpened
}

func (browserPort) listen(Config) (func(context.Context) (carrier, error), error) {
	return nil, errors.New("peer: a browser can't listen")
}

func (browserPort) close() error { return nil }

// webGuest is a page's end of a session.
type webGuest struct {
	*browser.Session
	addr net.Addr
	pin  Pin
	told atomic.Value // a roundTrip
}

func (g *webGuest) begin(ctx context.Context) (io.ReadWriter, binding, error) {
	stream, err := g.OpenStream(ctx)
	if err != nil {
		return nil, nil, err
	}
	asked := time.Now()
	b, err := webBinding(stream, g.pin, true)
	g.setRoundTrip(roundTrip{time.Since(asked), time.Since(asked)}) // until the host tells a better one
	return stream, b, err
}

func (g *webGuest) RemoteAddr() net.Addr { return g.addr }

func (g *webGuest) roundTrip() roundTrip {
	told, _ := g.told.Load().(roundTrip)
	return told
}

func (g *webGuest) setRoundTrip(told roundTrip) { g.told.Store(told) }

func (g *webGuest) close(closeCode, string) { g.Close() }

func (*webGuest) translate(err error) error { return translateWeb(err) }
