package link

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/netip"

	"backpaw/net/lag"
	"backpaw/net/peer"
)

// Door is a host's way in.
type Door struct {
	listener *peer.Listener
	invites  []string
}

// Open starts listening. With Options.Internet it takes a few seconds.
func Open(_ context.Context, options Options) (*Door, error) {
	socket := options.Socket
	if socket == nil {
		a, err := parseAddress(options.Listen, DefaultPort)
		if err != nil {
			return nil, err
		}
		if socket, err = net.ListenPacket("udp", a.String()); err != nil {
			return nil, fmt.Errorf("%w; choose another port with --listen", err)
		}
	}
	var secret []byte
	if options.Private || options.Internet {
		secret = make([]byte, secretBytes)
		_, _ = rand.Read(secret)
	}
	d := new(Door)
	for _, at := range localAddresses(socket) {
		d.invites = append(d.invites, invite{address: addressOf(at), secret: secret}.String())
	}
	var err error
	d.listener, err = peer.Listen(lag.Wrap(socket, options.Lag), peerConfig(secret))
	return d, err
}

// Invites returns an invite for each of the host's addresses, best first.
func (d *Door) Invites() []string { return d.invites }

// Accept returns the next guest who passes the handshake.
func (d *Door) Accept(ctx context.Context) (*peer.Conn, error) { return d.listener.Accept(ctx) }

// Punch opens a way in for the guest who made replyCode.
func (d *Door) Punch(string) error { return errors.New("reply codes are only for an Internet game") }

// Path says how a guest got in.
func (d *Door) Path(*peer.Conn) string { return "LAN" }

// Close says goodbye to all guests, and waits a few seconds at most for that to arrive.
func (d *Door) Close() { _ = d.listener.Close() }

// Route is a guest's way to one host.
type Route struct {
	invite invite
	dialer *peer.Dialer
}

// NewRoute reads an invite or an address.
func NewRoute(text string, options Options) (*Route, error) {
	inv, err := parseInvite(text)
	if err != nil {
		return nil, err
	}
	socket := options.Socket
	if socket == nil {
		if socket, err = net.ListenPacket("udp", ":0"); err != nil {
			return nil, err
		}
	}
	dialer, err := peer.NewDialer(lag.Wrap(socket, options.Lag), peerConfig(inv.secret))
	return &Route{inv, dialer}, err
}

// Dial connects to the host.
func (r *Route) Dial(ctx context.Context) (*peer.Conn, error) {
	var list []netip.AddrPort
	list, err := r.invite.address.resolve(ctx)
	if err != nil {
		return nil, err
	}
	var addrs []net.Addr
	for _, at := range list {
		addrs = append(addrs, net.UDPAddrFromAddrPort(at))
	}
	return r.dialer.Dial(ctx, addrs...)
}

// Path says how the last dial got through.
func (r *Route) Path() string { return "LAN" }

// Close says goodbye, and waits a few seconds at most for that to arrive.
func (r *Route) Close() { _ = r.dialer.Close() }
