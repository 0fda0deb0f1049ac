package nat

import (
	"context"
	"errors"
	"math"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/stun/v4"

	"backpaw/net/internal/udp"
)

// Socket is a [net.PacketConn] that keeps STUN and TURN traffic to itself, and
// passes the rest on. The rest must not look like STUN; QUIC never does.
type Socket struct {
	layer
	conn     *udp.Conn
	inbox    *udp.Queue
	knockKey stun.MessageIntegrity
	knocks   chan net.Addr
	closing  context.Context
	stop     context.CancelFunc

	mu      sync.Mutex
	work    sync.WaitGroup
	queries map[transactionID]chan<- *stun.Message

	hasRelay     atomic.Bool // or is opening one
	relay        atomic.Pointer[allocation]
	shared       atomic.Pointer[sharedConn]
	relayChanges changes
	relaying     sync.WaitGroup // ends before the socket closes, which it may share
}

type layer = udp.Layer // so that the field isn't exported

// NewSocket takes over socket. Only sockets with the same key hear each other's knocks.
func NewSocket(socket net.PacketConn, key []byte) *Socket {
	s := &Socket{
		conn:     udp.Wrap(socket),
		inbox:    udp.NewQueue(),
		knockKey: slices.Clone(key),
		knocks:   make(chan net.Addr, maxUnreadKnocks),
		queries:  make(map[transactionID]chan<- *stun.Message),

		relayChanges: newChanges(),
	}
	s.layer = s.conn.Layer
	s.closing, s.stop = context.WithCancel(context.Background())
	s.spawn(&s.work, s.read)
	return s
}

// spawn runs task in the background, unless the socket is closed.
func (s *Socket) spawn(group *sync.WaitGroup, task func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing.Err() != nil {
		return false
	}
	group.Go(task)
	return true
}

func (s *Socket) read() {
	defer s.inbox.Close()
	buf := make([]byte, math.MaxUint16)
	for s.closing.Err() == nil {
		n, from, err := s.conn.ReadFrom(buf)
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			time.Sleep(10 * time.Millisecond) // lest an error that lasts take a whole core
		case s.shared.Load().take(buf[:n], from):
		default:
			s.receive(buf[:n], from)
		}
	}
}

// receive sorts a packet that came directly or through the relay.
func (s *Socket) receive(data []byte, from net.Addr) {
	// STUN's first two bits are zero, and one of QUIC's is always set.
	if !stun.IsMessage(data) || data[0]&0xC0 != 0 {
		s.inbox.Put(data, from)
		return
	}
	message := new(stun.Message)
	if stun.Decode(data, message) != nil {
		return
	}
	switch message.Type {
	case stun.BindingSuccess:
		s.answer(message)
	case knockType:
		s.hear(message, from)
	}
}

// ReadFrom returns the next packet that is the application's. If it came
// through the relay, its address is a [Relayed].
func (s *Socket) ReadFrom(buf []byte) (int, net.Addr, error) { return s.inbox.ReadFrom(buf) }

// WriteTo sends a packet; through the relay, if to is a [Relayed].
func (s *Socket) WriteTo(data []byte, to net.Addr) (int, error) {
	if peer, ok := to.(Relayed); ok {
		s.relay.Load().send(data, peer)
		return len(data), nil
	}
	return s.conn.WriteTo(data, to)
}

// SetReadDeadline limits the wait of ReadFrom.
func (s *Socket) SetReadDeadline(t time.Time) error { return s.inbox.SetReadDeadline(t) }

// SetDeadline is SetReadDeadline, since writes don't wait.
func (s *Socket) SetDeadline(t time.Time) error { return s.inbox.SetReadDeadline(t) }

// SetWriteDeadline does nothing, since writes don't wait.
func (s *Socket) SetWriteDeadline(time.Time) error { return nil }

// LocalAddr returns the address of the socket underneath.
func (s *Socket) LocalAddr() net.Addr { return s.conn.LocalAddr() }

// Close gives back the relayed address, if any, and closes the socket.
func (s *Socket) Close() error {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.relaying.Wait()
	err := s.conn.Close()
	s.work.Wait()
	return err
}
