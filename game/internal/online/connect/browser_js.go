package connect

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"

	"backpaw/net/peer"
)

// A page can't listen, punch or use a relay. It has one link, to the host that its invite names.

var errOnlyTheHost = errors.New("a browser reaches only the host")

// Check has nothing to find: a page uses no Listen, STUN or Relay.
func (Options) Check() error { return nil }

// Dialer is a page's way to one host. It is safe for concurrent use.
type Dialer struct {
	invite   invite
	peers    *peer.Dialer
	lastGood atomic.Value // a net.Addr
}

// NewDialer reads a web invite. It sends nothing. One that can't be read gives an [*InviteError].
func NewDialer(invite string, _ Options) (*Dialer, error) {
	inv, err := parseInvite(invite)
	if err != nil {
		return nil, err
	}
	if inv.pin == (peer.Pin{}) {
		return nil, &InviteError{"a browser needs a web invite, which ends in /web- and a long code; ask the host to switch Browsers on, or to add --web"}
	}
	peers, err := peer.NewBrowserDialer(inv.guestConfig())
	switch {
	case errors.Is(err, peer.ErrInsecurePage):
		return nil, fmt.Errorf("%w; open this page at an https address, or save it and open the file", err)
	case errors.Is(err, peer.ErrNoWebTransport):
		return nil, fmt.Errorf("%w, which online play needs; use a current Chrome, Edge or Firefox, or the downloaded game", err)
	}
	return &Dialer{invite: inv, peers: peers}, err
}

// Network makes an address a [net.Addr], whose name the browser looks up.
func (address) Network() string { return "webtransport" }

// Dial connects to the host. Call it again to rejoin, also while an older connection lives.
func (d *Dialer) Dial(ctx context.Context) (*peer.Conn, error) {
	conn, err := d.peers.Dial(ctx, d.targets()...)
	if err != nil {
		return nil, d.explain(err)
	}
	d.lastGood.Store(conn.RemoteAddr())
	return conn, nil
}

// targets keeps to an address that has worked, since a browser holds each failure against the page.
func (d *Dialer) targets() []net.Addr {
	if last, ok := d.lastGood.Load().(net.Addr); ok {
		return []net.Addr{last}
	}
	// The readable address is the best from afar, and one that answers spares the question about the local network.
	targets := []net.Addr{d.invite.address}
	for _, c := range d.invite.candidates {
		if at := net.Addr(addressOf(c.at)); c.kind != kindRelay && !slices.Contains(targets, at) {
			targets = append(targets, at)
		}
	}
	return targets
}

func (d *Dialer) explain(err error) error {
	const (
		allow  = "allow that in the site's settings, beside the address bar, and try again"
		renew  = "An invite lasts only until its host stops hosting, so ask for a new one"
		direct = "A browser needs a host that it can reach directly: be on their network, or have their router and firewall let in UDP port %d"
	)
	at, fromAfar := d.invite.address, ""
	if d.invite.candidates != nil { // its LAN addresses may have failed in another way than its public one
		fromAfar = fmt.Sprintf(".\n"+direct, at.port)
	}
	switch {
	case errors.Is(err, peer.ErrLocalNetwork):
		return fmt.Errorf("can't join %s: %w; %s%s", at, err, allow, fromAfar)
	case errors.Is(err, peer.ErrNoAnswer):
		return fmt.Errorf("%w from %s.\n"+direct+".\n%s", err, at, at.port, renew)
	case errors.Is(err, peer.ErrNotOpened):
		return fmt.Errorf("can't join %s: %w, most likely because the invite has expired. %s.\n"+
			"If the browser asked about your local network, %s. This computer's date must be right, too%s", at, err, renew, allow, fromAfar)
	}
	return d.invite.refusal(err)
}

// Game tells this game from others, whichever of its invites was used, and gives nothing away.
func (d *Dialer) Game() string { return d.invite.game() }

// Close says goodbye on every connection, and waits 5 s at most for that to arrive.
func (d *Dialer) Close() { _ = d.peers.Close() } // there is no socket to fail

// Members is the way to the other members, of which a page has none.
type Members struct{}

// Members never fails.
func (*Dialer) Members(context.Context) (*Members, error) { return new(Members), nil }

// Offered returns no address.
func (*Members) Offered() []netip.AddrPort { return nil }

// Invites returns none.
func (*Members) Invites() []string { return nil }

// Accept only waits for ctx to end.
func (*Members) Accept(ctx context.Context) (*peer.Conn, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

// Dial always fails.
func (*Members) Dial(context.Context, []netip.AddrPort) (*peer.Conn, error) {
	return nil, errOnlyTheHost
}

// Path says how a connection runs.
func (*Members) Path(*peer.Conn) string { return pathWeb }
