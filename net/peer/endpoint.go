package peer

import (
	"context"
	"errors"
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
	transport *quic.Transport // nil in a browser, which has no socket
	closing   context.Context
	stop      context.CancelFunc

	mu   sync.Mutex // orders new work against closing
	work sync.WaitGroup
}

func newEndpoint(config Config) (*endpoint, error) {
	if len(config.App) < 1 || len(config.App) > 255 {
		return nil, errors.New("peer: Config.App must have 1 to 255 bytes")
	}
	config.Secret = slices.Clone(config.Secret)
	e := &endpoint{config: config}
	e.closing, e.stop = context.WithCancel(context.Background())
	return e, nil
}

func newEndpointOn(socket net.PacketConn, config Config) (*endpoint, error) {
	e, err := newEndpoint(config)
	if err == nil {
		e.transport = &quic.Transport{Conn: udp.Wrap(socket), ConnectionIDLength: connectionIDBytes}
	}
	return e, err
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

// start sets a connection running.
func (e *endpoint) start(c *Conn) (*Conn, error) {
	running := e.spawn(func() {
		defer context.AfterFunc(e.closing, func() { c.Close("") })()
		c.run()
	})
	if !running {
		c.carrier.close(codeGoodbye, "")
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
	if again || e.transport == nil {
		return nil
	}
	return errors.Join(e.transport.Close(), e.transport.Conn.Close())
}
