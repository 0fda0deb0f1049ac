package udp

import (
	"errors"
	"net"
)

// Sibling opens another socket like this one, on a fresh port. A socket that
// isn't the system's does that through a Sibling method of its own; without
// one, the error is [errors.ErrUnsupported].
func (c *Conn) Sibling() (net.PacketConn, error) {
	if socket, ok := c.PacketConn.(interface {
		Sibling() (net.PacketConn, error)
	}); ok {
		return socket.Sibling()
	}
	return nil, errors.ErrUnsupported
}

func (s *systemSocket) Sibling() (net.PacketConn, error) {
	host, _, _ := net.SplitHostPort(s.LocalAddr().String())
	return net.ListenPacket("udp", net.JoinHostPort(host, "0"))
}
