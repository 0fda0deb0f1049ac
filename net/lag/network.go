package lag

import (
	"fmt"
	"math"
	"net"
	"net/netip"
	"sync"
	"time"

	"backpaw/net/internal/udp"
)

const firstFreePort = 49152

// Network carries packets between sockets in memory, at once and in order.
// Nothing reaches the system's network. Use [Wrap] on its sockets for lag.
type Network struct {
	mu      sync.Mutex
	sockets map[netip.AddrPort]*socket
	filter  func(from, to netip.AddrPort, size int) bool
}

// NewNetwork returns a network with no sockets.
func NewNetwork() *Network {
	return &Network{sockets: make(map[netip.AddrPort]*socket)}
}

// SetFilter has filter see every packet and say whether it arrives, to stage
// outages or count bytes. Calls come one at a time, and must not use the
// network. Nil lets everything through.
func (n *Network) SetFilter(filter func(from, to netip.AddrPort, size int) (deliver bool)) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.filter = filter
}

// Listen opens a socket at an IP address and port, such as "10.0.0.1:7777".
// Port 0 picks a free one. The socket's addresses are of type [*net.UDPAddr].
func (n *Network) Listen(address string) (net.PacketConn, error) {
	at, err := netip.ParseAddrPort(address)
	if err != nil {
		return nil, fmt.Errorf("listen on %q: %w", address, err)
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if at.Port() == 0 {
		at = netip.AddrPortFrom(at.Addr(), firstFreePort)
		for n.sockets[at] != nil && at.Port() < math.MaxUint16 {
			at = netip.AddrPortFrom(at.Addr(), at.Port()+1)
		}
	}
	if n.sockets[at] != nil {
		return nil, fmt.Errorf("listen on %s: address already in use", at)
	}
	s := &socket{network: n, at: at, addr: net.UDPAddrFromAddrPort(at), inbox: udp.NewQueue()}
	n.sockets[at] = s
	return s, nil
}

type socket struct {
	network *Network
	at      netip.AddrPort
	addr    *net.UDPAddr
	inbox   *udp.Queue
}

func (s *socket) WriteTo(data []byte, addr net.Addr) (int, error) {
	n, to := s.network, udp.AddrPort(addr)
	n.mu.Lock()
	defer n.mu.Unlock()
	if s.inbox.Closed() {
		return 0, net.ErrClosed
	}
	deliver := n.filter == nil || n.filter(s.at, to, len(data))
	if receiver := n.sockets[to]; deliver && receiver != nil {
		receiver.inbox.Put(data, s.addr)
	}
	return len(data), nil
}

// Sibling opens another socket at the same IP address, for package nat's relay.
func (s *socket) Sibling() (net.PacketConn, error) {
	return s.network.Listen(netip.AddrPortFrom(s.at.Addr(), 0).String())
}

func (s *socket) Close() error {
	s.network.mu.Lock()
	defer s.network.mu.Unlock()
	if s.inbox.Closed() {
		return net.ErrClosed
	}
	s.inbox.Close()
	delete(s.network.sockets, s.at)
	return nil
}

func (s *socket) ReadFrom(buf []byte) (int, net.Addr, error) { return s.inbox.ReadFrom(buf) }
func (s *socket) LocalAddr() net.Addr                        { return s.addr }
func (s *socket) SetDeadline(t time.Time) error              { return s.inbox.SetReadDeadline(t) }
func (s *socket) SetReadDeadline(t time.Time) error          { return s.inbox.SetReadDeadline(t) }
func (s *socket) SetWriteDeadline(time.Time) error           { return nil }
