package connect

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"syscall"
	"time"

	"backpaw/net/lag"
	"backpaw/net/nat"
	"backpaw/net/peer"
)

// refusalQuiet is the least time between notices of refused guests, so that
// strangers can't flood the screen.
const refusalQuiet = 2 * time.Second

// Door is a host's way in. It is safe for concurrent use.
type Door struct {
	notifier
	listener *peer.Listener
	secret   []byte
	local    []netip.AddrPort
	invites  []string

	// Only for an Internet game.
	socket  *nat.Socket
	mapping *nat.Mapping
	relayed bool

	closing  context.Context
	stop     context.CancelFunc
	knocking sync.WaitGroup

	mu          sync.Mutex
	replies     []reply
	accepted    int
	lastRefusal time.Time
}

// Open starts listening. With Options.Internet it takes up to about 6 s, and
// whatever fails there is a [Notice], not an error: the LAN still works.
func Open(ctx context.Context, options Options) (*Door, error) {
	socket, err := listen(options)
	if err != nil {
		return nil, err
	}
	d := &Door{notifier: notifier{notify: options.Notify}, local: localAddresses(socket)}
	d.closing, d.stop = context.WithCancel(context.Background())
	if options.Private || options.Internet {
		d.secret = make([]byte, secretBytes)
		_, _ = rand.Read(d.secret) // never fails
	}
	socket = lag.Wrap(socket, options.Lag)
	if options.Internet {
		d.socket = nat.NewSocket(socket, knockKey(d.secret))
		socket = d.socket
	}
	config := peerConfig(d.secret)
	config.Refused = d.refused
	if d.listener, err = peer.Listen(socket, config); err != nil {
		return nil, errors.Join(err, socket.Close())
	}

	if options.Internet {
		d.invites = []string{d.internetInvite(ctx, options).String()}
		d.knocking.Go(d.answerKnocks)
	} else {
		for _, at := range d.local {
			d.invites = append(d.invites, invite{address: addressOf(at), secret: d.secret}.String())
		}
	}
	if err := ctx.Err(); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func listen(options Options) (net.PacketConn, error) {
	if err := options.checkFor(options.Internet); err != nil {
		return nil, err
	}
	if options.Socket != nil {
		return options.Socket, nil
	}
	a, _ := parseListen(options.Listen)
	network := "udp"
	if ip, err := netip.ParseAddr(a.host); err == nil && ip.Is4() {
		network = "udp4" // or "0.0.0.0" would take in IPv6 too
	}
	socket, err := net.ListenPacket(network, a.String())
	if err == nil {
		return socket, nil
	}
	if isAddressInUse(err) {
		return nil, fmt.Errorf("UDP port %d is already in use, perhaps by another Backpaw; close that, or choose another port with --listen", a.port)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	return nil, fmt.Errorf("can't listen on %s (%w); choose another address or port with --listen", a, err)
}

func isAddressInUse(err error) bool {
	const onWindows = syscall.Errno(10048) // WSAEADDRINUSE
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, onWindows)
}

// Invites returns an invite for each of the host's addresses, best first. For
// an Internet game it returns one, which carries them all.
func (d *Door) Invites() []string { return slices.Clone(d.invites) }

// Accept returns the next guest who passes the handshake. It fails only if ctx
// ends or the door is closed.
func (d *Door) Accept(ctx context.Context) (*peer.Conn, error) {
	conn, err := d.listener.Accept(ctx)
	if err == nil {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.accepted++
	}
	return conn, err
}

func (d *Door) refused(guest net.Addr, why error) {
	d.mu.Lock()
	tooSoon := time.Since(d.lastRefusal) < refusalQuiet
	if !tooSoon {
		d.lastRefusal = time.Now()
	}
	d.mu.Unlock()
	if tooSoon {
		return
	}
	advice := "If that was your friend, send the whole invite again."
	if _, ok := errors.AsType[*peer.VersionError](why); ok {
		advice = "Whoever has the lower version must upgrade Backpaw."
	}
	d.sayf("Turned away %s: %v. %s", addrPortOf(guest).Addr(), why, advice)
}

// Path says how a guest got in, in a few words for the screen.
func (d *Door) Path(conn *peer.Conn) string {
	how, _ := d.pasted(conn.RemoteAddr())
	if d.mapping != nil && how != kindRelay {
		how = mappingKind(d.mapping)
	}
	return pathName(conn.RemoteAddr(), how)
}

// Close says goodbye to every guest, waits 5 s at most for that to arrive, and
// gives back what the router and the relay lent.
func (d *Door) Close() {
	d.mu.Lock()
	d.stop()
	d.mu.Unlock()
	d.knocking.Wait()
	_ = d.listener.Close() // nothing is left to do about a socket that won't close
	if d.mapping != nil {
		d.mapping.Close()
	}
}
