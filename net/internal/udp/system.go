package udp

import (
	"bytes"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
)

const (
	maxSenders   = 1024 // one that is forgotten is learnt again from its next packet
	controlBytes = 256  // ample for the one or two control messages that we ask for
)

// systemSocket answers each sender from the address that it dialled.
//
// A socket that listens on all of a machine's addresses otherwise answers from
// whichever the routing table prefers, and the sender's firewall drops that as
// a stranger's packet. So the system is asked for each packet's destination,
// which comes in a control message, and the answer names it in another.
type systemSocket struct {
	*net.UDPConn
	toldDestinations bool
	roaming          atomic.Bool

	reading sync.Mutex
	control [controlBytes]byte

	mu      sync.Mutex
	senders map[netip.AddrPort]*sender
}

type sender struct {
	addr   *net.UDPAddr
	heard  []byte // the control messages of its last packet
	answer []byte // the one that names that packet's destination as the source
}

func newSystemSocket(socket *net.UDPConn) *systemSocket {
	everywhere := AddrPort(socket.LocalAddr()).Addr().IsUnspecified()
	return &systemSocket{
		UDPConn:          socket,
		toldDestinations: everywhere && askForDestinations(socket),
		senders:          make(map[netip.AddrPort]*sender),
	}
}

// ReadFrom returns one address value for all the packets of one sender.
func (s *systemSocket) ReadFrom(buf []byte) (n int, addr net.Addr, err error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	var from netip.AddrPort
	var controlSize int
	if s.toldDestinations {
		n, controlSize, _, from, err = s.ReadMsgUDPAddrPort(buf, s.control[:])
	} else {
		n, from, err = s.ReadFromUDPAddrPort(buf)
	}
	if err != nil {
		return n, nil, err
	}
	return n, s.remember(from, s.control[:controlSize]), nil
}

func (s *systemSocket) remember(from netip.AddrPort, control []byte) *net.UDPAddr {
	s.mu.Lock()
	defer s.mu.Unlock()
	known := s.senders[unmap(from)]
	if known == nil {
		for other := range s.senders { // in random order
			if len(s.senders) < maxSenders {
				break
			}
			delete(s.senders, other)
		}
		known = &sender{addr: net.UDPAddrFromAddrPort(from)}
		s.senders[unmap(from)] = known
	}
	if !bytes.Equal(control, known.heard) {
		known.heard, known.answer = bytes.Clone(control), sendFrom(destinationIn(control).Unmap())
	}
	return known.addr
}

// WriteTo lets the system choose the source if it refuses the dialled address,
// which may have been a broadcast's, or be the machine's no longer.
func (s *systemSocket) WriteTo(data []byte, to net.Addr) (int, error) {
	if addr, control := s.answerTo(to); control != nil {
		if n, _, err := s.WriteMsgUDPAddrPort(data, control, addr); err == nil {
			return n, nil
		}
	}
	return s.UDPConn.WriteTo(data, to)
}

func (s *systemSocket) answerTo(to net.Addr) (addr netip.AddrPort, control []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if known := s.senders[AddrPort(to)]; known != nil && !s.roaming.Load() {
		return known.addr.AddrPort(), known.answer
	}
	return addr, nil
}
