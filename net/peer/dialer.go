package peer

import (
	"context"
	"errors"
	"net"
	"time"
)

const (
	headStart    = 200 * time.Millisecond // that each address has on the next
	refusalGrace = 2 * time.Second        // for the other addresses, once one has refused
)

// Dialer is a guest's side of a socket.
type Dialer struct{ endpoint *endpoint }

// NewDialer returns a dialer on socket, which it owns from then on.
func NewDialer(socket net.PacketConn, config Config) (*Dialer, error) {
	e, err := newEndpoint(socket, config)
	if err != nil {
		return nil, err
	}
	return &Dialer{e}, nil
}

// Close closes every connection, waits as [Conn.Close] describes for their last
// messages to arrive, and closes the socket.
func (d *Dialer) Close() error { return d.endpoint.close() }

type attempt struct {
	greeted
	err error
}

// Dial connects to a host. Given several of its addresses, best first, Dial
// starts on them 200 ms apart and keeps the first to pass the handshake; the
// host accepts only that one. An address has 6 s to answer.
//
// Dial may be called again, also while earlier connections live.
func (d *Dialer) Dial(ctx context.Context, host ...net.Addr) (*Conn, error) {
	race, endRace := context.WithCancel(ctx)
	defer endRace()
	defer context.AfterFunc(d.endpoint.closing, endRace)()

	attempts := make(chan attempt, len(host))
	for i, addr := range host {
		if !d.endpoint.spawn(func() { attempts <- d.try(race, addr, time.Duration(i)*headStart) }) {
			attempts <- attempt{err: net.ErrClosed}
		}
	}

	var winner *greeted
	failure := ErrNoAnswer
	for range host {
		switch a := <-attempts; {
		case a.err == nil && winner == nil:
			winner = &a.greeted
			endRace()
		case a.err == nil:
			abandon(a.quic)
		case errors.Is(a.err, ErrRefused):
			// It may be a stranger who has the host's LAN address on another LAN.
			failure = a.err
			defer time.AfterFunc(refusalGrace, endRace).Stop()
		case race.Err() == nil && !errors.Is(a.err, ErrTimeout) && !errors.Is(failure, ErrRefused):
			failure = a.err
		}
	}
	switch {
	case winner != nil:
		return d.choose(*winner)
	case d.endpoint.closing.Err() != nil:
		return nil, net.ErrClosed
	case ctx.Err() != nil && !errors.Is(failure, ErrRefused):
		return nil, ctx.Err()
	}
	return nil, failure
}

func (d *Dialer) try(ctx context.Context, addr net.Addr, after time.Duration) attempt {
	select {
	case <-time.After(after):
	case <-ctx.Done():
		return attempt{err: ctx.Err()}
	}
	config := d.endpoint.config
	conn, err := d.endpoint.transport.Dial(ctx, addr, config.guestTLS(), quicConfig(-1))
	if err != nil {
		return attempt{err: translate(err)}
	}
	g, err := greet(ctx, conn, conn.OpenStreamSync, config.greetHost)
	if err != nil {
		abandon(conn)
	}
	return attempt{g, err}
}

// choose tells the host that this is the connection to accept.
func (d *Dialer) choose(g greeted) (*Conn, error) {
	if err := g.stream.TryWriteAll(appendFrame(nil, frameChosen, nil)); err != nil {
		abandon(g.quic)
		return nil, translate(err)
	}
	return d.endpoint.start(g)
}
