package connect

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

const flowLifetime = 30 * time.Second

// natted is a socket behind a router, which lets in only recent flows' answers.
type natted struct {
	net.PacketConn // only for the methods that go unused
	world          *world
	publicIP       string
	port           string // outside, unless random
	randomPorts    bool
	inbox          chan inbound
	closed         chan struct{}

	mu    sync.Mutex
	ports map[string]net.PacketConn // by destination, or just one
	flows map[[2]string]time.Time
}

type inbound struct {
	data []byte
	from net.Addr
}

// behindRouter returns a socket whose packets leave from publicIP: from one
// port, or from another for each destination.
func (w *world) behindRouter(publicIP string, randomPorts bool) *natted {
	return &natted{
		world: w, publicIP: publicIP, port: ":7777", randomPorts: randomPorts,
		inbox: make(chan inbound, 1000), closed: make(chan struct{}),
		ports: make(map[string]net.PacketConn), flows: make(map[[2]string]time.Time),
	}
}

func (n *natted) Sibling() (net.PacketConn, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	sibling := n.world.behindRouter(n.publicIP, n.randomPorts)
	sibling.port = ":0"
	return sibling, nil
}

// renumber gives the router another public address.
func (n *natted) renumber(publicIP string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, port := range n.ports {
		port.Close()
	}
	clear(n.ports)
	n.publicIP = publicIP
}

func (*natted) LocalAddr() net.Addr {
	return net.UDPAddrFromAddrPort(netip.MustParseAddrPort("192.168.1.5:7777"))
}

func (n *natted) WriteTo(data []byte, to net.Addr) (int, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.ports == nil {
		return 0, net.ErrClosed
	}
	key, number := "", n.port
	if n.randomPorts {
		key, number = to.String(), ":0"
	}
	if n.ports[key] == nil {
		n.ports[key] = n.world.socket(n.publicIP + number)
		go n.letIn(key, n.ports[key])
	}
	n.flows[[2]string{key, to.String()}] = time.Now()
	return n.ports[key].WriteTo(data, to)
}

func (n *natted) letIn(key string, port net.PacketConn) {
	for buf := make([]byte, 1500); ; {
		size, from, err := port.ReadFrom(buf)
		if err != nil {
			return
		}
		n.mu.Lock()
		open := time.Since(n.flows[[2]string{key, from.String()}]) < flowLifetime
		n.mu.Unlock()
		if open {
			n.inbox <- inbound{slices.Clone(buf[:size]), from}
		}
	}
}

func (n *natted) ReadFrom(buf []byte) (int, net.Addr, error) {
	select {
	case p := <-n.inbox:
		return copy(buf, p.data), p.from, nil
	case <-n.closed:
		return 0, nil, net.ErrClosed
	}
}

func (n *natted) Close() error {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.ports != nil {
		close(n.closed)
	}
	for _, port := range n.ports {
		port.Close()
	}
	n.ports = nil
	return nil
}
