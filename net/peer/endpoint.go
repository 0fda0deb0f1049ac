package peer

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"sync"

	"github.com/quic-go/quic-go"

	"backpaw/net/internal/udp"
)

// endpoint is what a listener and a dialer share: a socket, and the work on it
// that must end before it closes.
type endpoint struct {
	config    Config
	transport *quic.Transport
	closing   context.Context
	stop      context.CancelFunc

	mu   sync.Mutex // orders new work against closing
	work sync.WaitGroup
}

func newEndpoint(socket net.PacketConn, config Config) (*endpoint, error) {
	if len(config.App) < 1 || len(config.App) > 255 {
		return nil, errors.New("peer: Config.App must have 1 to 255 bytes")
	}
	config.Secret = slices.Clone(config.Secret)
	e := &endpoint{config: config, transport: &quic.Transport{Conn: udp.Wrap(socket), ConnectionIDLength: connectionIDBytes}}
	e.closing, e.stop = context.WithCancel(context.Background())
	return e, nil
}

// spawn runs task in the background, unless the endpoint is closing.
func (e *endpoint) spawn(task func()) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closing.Err() != nil {
		return false
	}
	e.work.Go(task)
	return true
}

// start turns a finished handshake into a running connection.
func (e *endpoint) start(g greeted) (*Conn, error) {
	c := newConn(g)
	running := e.spawn(func() {
		defer context.AfterFunc(e.closing, func() { c.Close("") })()
		c.run()
	})
	if !running {
		_ = g.quic.CloseWithError(codeGoodbye, "")
		return nil, net.ErrClosed
	}
	return c, nil
}

func (e *endpoint) close() error {
	e.mu.Lock()
	again := e.closing.Err() != nil
	e.stop()
	e.mu.Unlock()
	e.work.Wait()
	if again {
		return nil
	}
	return errors.Join(e.transport.Close(), e.transport.Conn.Close())
}

// greeted is a QUIC connection on which both hellos have passed.
type greeted struct {
	quic    *quic.Conn
	stream  *quic.Stream
	binding binding
}

// greet runs one half of the handshake on the stream that open returns. It
// closes conn if that takes too long, or if ctx ends first.
func greet(ctx context.Context, conn *quic.Conn, open func(context.Context) (*quic.Stream, error), half func(io.ReadWriter, binding) error) (greeted, error) {
	ctx, cancel := context.WithTimeout(ctx, helloTimeout)
	defer cancel()
	keep := context.AfterFunc(ctx, func() { abandon(conn) })

	g := greeted{quic: conn}
	var err error
	if g.binding, err = bindingOf(conn); err == nil {
		g.stream, err = open(ctx)
	}
	if err == nil {
		err = half(g.stream, g.binding)
	}
	if !keep() && err == nil {
		err = ErrTimeout
	}
	return g, translate(err)
}

// abandon closes a connection that never became a [Conn].
func abandon(conn *quic.Conn) { _ = conn.CloseWithError(codeHandshake, "") }
