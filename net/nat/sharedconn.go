package nat

import (
	"encoding/binary"
	"net"
	"net/netip"

	"github.com/pion/stun/v4"

	"backpaw/net/internal/udp"
)

// sharedConn reaches a TURN server through the game's own socket, when that is
// of a caller's own type, and so there is no way to open another like it.
type sharedConn struct {
	net.PacketConn
	server netip.AddrPort
	inbox  *udp.Queue
}

// take reports whether a packet was the server's, and keeps it if so. The sender
// decides, because TURN's data frames look like QUIC packets.
func (c *sharedConn) take(data []byte, from net.Addr) bool {
	if c == nil || udp.AddrPort(from) != c.server ||
		stun.IsMessage(data) && binary.BigEndian.Uint16(data) == stun.BindingSuccess.Value() {
		return false
	}
	c.inbox.Put(data, from)
	return true
}

func (c *sharedConn) ReadFrom(buf []byte) (int, net.Addr, error) { return c.inbox.ReadFrom(buf) }

func (c *sharedConn) WriteTo(data []byte, to net.Addr) (int, error) {
	if c.inbox.Closed() {
		return 0, net.ErrClosed
	}
	return c.PacketConn.WriteTo(data, to)
}

func (c *sharedConn) Close() error {
	c.inbox.Close()
	return nil
}
