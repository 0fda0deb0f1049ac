package peer

import (
	"context"
	"errors"
	"net"

	"github.com/quic-go/quic-go"

	"backpaw/net/internal/udp"
)

// socketPort is QUIC on a socket.
type socketPort struct {
	transport quic.Transport
	gate      gate
}

func newSocketPort(socket net.PacketConn) *socketPort {
	return &socketPort{transport: quic.Transport{Conn: udp.Wrap(socket), ConnectionIDLength: connectionIDBytes}}
}

func (p *socketPort) dial(ctx context.Context, addr net.Addr, config Config) (carrier, error) {
	conn, err := p.transport.Dial(ctx, addr, config.guestTLS(), quicConfig(-1))
	return quicCarrier{conn, true}, translateQUIC(err)
}

func (p *socketPort) listen(config Config) (func(context.Context) (carrier, error), error) {
	tlsConfig, err := config.hostTLS()
	if err != nil {
		return nil, err
	}
	p.transport.VerifySourceAddress = p.gate.crowded
	p.transport.ConnContext = p.gate.enter
	arrivals, err := p.transport.Listen(tlsConfig, config.hostQUIC())
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) (carrier, error) {
		conn, err := arrivals.Accept(ctx)
		switch {
		case err != nil:
			return nil, errors.Join(err, arrivals.Close())
		case config.Web != nil && conn.ConnectionState().TLS.NegotiatedProtocol == webProtocol:
			return serveBrowser(conn, config), nil
		}
		return quicCarrier{Conn: conn}, nil
	}, nil
}

func (p *socketPort) close() error { return errors.Join(p.transport.Close(), p.transport.Conn.Close()) }
