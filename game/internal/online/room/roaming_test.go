package room

import (
	"net"
	"sync/atomic"
	"time"
)

// roamingSocket changes address under its user, as a laptop's does between networks.
type roamingSocket struct {
	current atomic.Pointer[net.PacketConn]
}

func newRoamingSocket(first net.PacketConn) *roamingSocket {
	s := new(roamingSocket)
	s.current.Store(&first)
	return s
}

func (s *roamingSocket) now() net.PacketConn { return *s.current.Load() }

func (s *roamingSocket) moveTo(next net.PacketConn) { _ = (*s.current.Swap(&next)).Close() }

func (s *roamingSocket) ReadFrom(packet []byte) (int, net.Addr, error) {
	for {
		socket := s.now()
		if n, from, err := socket.ReadFrom(packet); err == nil || socket == s.now() {
			return n, from, err
		}
	}
}

func (s *roamingSocket) WriteTo(p []byte, to net.Addr) (int, error) { return s.now().WriteTo(p, to) }
func (s *roamingSocket) Close() error                               { return s.now().Close() }
func (s *roamingSocket) LocalAddr() net.Addr                        { return s.now().LocalAddr() }
func (s *roamingSocket) SetDeadline(t time.Time) error              { return s.now().SetDeadline(t) }
func (s *roamingSocket) SetReadDeadline(t time.Time) error          { return s.now().SetReadDeadline(t) }
func (s *roamingSocket) SetWriteDeadline(t time.Time) error         { return s.now().SetWriteDeadline(t) }
func (s *roamingSocket) SetReadBuffer(int) error                    { return nil }
func (s *roamingSocket) SetWriteBuffer(int) error                   { return nil }
