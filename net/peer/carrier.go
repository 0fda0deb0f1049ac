package peer

import (
	"context"
	"io"
	"net"
	"time"
)

// A carrier takes one stream and datagrams to the other side: plain QUIC, or
// either end of a WebTransport session.
type carrier interface {
	// begin returns the stream, and the value to which proofs on it are bound.
	begin(ctx context.Context) (io.ReadWriter, binding, error)
	// Context ends with the carrier.
	Context() context.Context
	SendDatagram(data []byte) error
	ReceiveDatagram(ctx context.Context) ([]byte, error)
	RemoteAddr() net.Addr
	roundTrip() roundTrip
	// translate turns the carrier's errors into ours. Theirs quote the other
	// side's text as it came, so they are never passed on.
	translate(err error) error
	// close discards all that is still in flight.
	close(code closeCode, reason string)
}

type roundTrip struct{ smoothed, least time.Duration }

// closeCode is why a carrier is closed. QUIC sends it as the application error code.
type closeCode uint8

const (
	codeGoodbye closeCode = iota
	codeHandshake
	codeProtocol
	codeTooSlow
)

// greeted is a carrier on which both hellos have passed.
type greeted struct {
	carrier carrier
	stream  io.ReadWriter
	binding binding
}

// greet runs one half of the handshake. It closes the carrier if that takes too
// long, or if ctx ends first.
func greet(ctx context.Context, c carrier, half func(io.ReadWriter, binding) error) (greeted, error) {
	ctx, cancel := context.WithTimeout(ctx, helloTimeout)
	defer cancel()
	keep := context.AfterFunc(ctx, func() { abandon(c) })

	stream, binding, err := c.begin(ctx)
	if err == nil {
		err = half(stream, binding)
	}
	if !keep() && err == nil {
		err = ErrTimeout
	}
	return greeted{c, stream, binding}, c.translate(err)
}

// abandon closes a carrier that never became a [Conn].
func abandon(c carrier) { c.close(codeHandshake, "") }

// flushTime is how long last words get to arrive, with room to resend them.
func flushTime(c carrier) time.Duration {
	return min(time.Second+6*c.roundTrip().smoothed, 5*time.Second)
}
