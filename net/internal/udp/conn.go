// Package udp holds the socket plumbing that the packages beside it share.
package udp

import (
	"errors"
	"net"
	"net/netip"
)

// Conn is a socket that outlasts a network's bad moments, answers from the
// address that was dialled, and reads without allocating.
//
// It embeds the interface, not *net.UDPConn: quic-go would find that type's
// other methods and send through them, around every wrapper.
type Conn struct {
	net.PacketConn
	Layer
}

// Layer is embedded by a socket that is built on a [Conn], so that [Roam]
// reaches through it. It has nothing that the socket would then export.
type Layer struct{ system *systemSocket }

type layered interface{ bottom() Layer }

func (l Layer) bottom() Layer { return l }

// Wrap returns a Conn over socket.
func Wrap(socket net.PacketConn) *Conn {
	switch beneath := socket.(type) {
	case *net.UDPConn:
		system := newSystemSocket(beneath)
		return &Conn{system, Layer{system}}
	case layered:
		return &Conn{socket, beneath.bottom()}
	}
	return &Conn{PacketConn: socket}
}

// Roam leaves each packet's source address to the system. That suits a side
// that only dials, which must follow its machine from network to network.
func Roam(socket net.PacketConn) {
	if top, ok := socket.(layered); ok && top.bottom().system != nil {
		top.bottom().system.roaming.Store(true)
	}
}

// WriteTo treats a packet that the system can't send as lost. Wi-Fi that drops
// for a moment gives such errors, and one of them would end a QUIC connection.
func (c *Conn) WriteTo(data []byte, to net.Addr) (int, error) {
	if _, err := c.PacketConn.WriteTo(data, to); errors.Is(err, net.ErrClosed) {
		return 0, err
	}
	return len(data), nil
}

// SetReadBuffer passes the wish on. It reports no failure, because a game's
// few packets fit any buffer and quic-go would print a warning.
func (c *Conn) SetReadBuffer(bytes int) error {
	if socket, ok := c.PacketConn.(interface{ SetReadBuffer(int) error }); ok {
		_ = socket.SetReadBuffer(bytes)
	}
	return nil
}

// SetWriteBuffer is like [Conn.SetReadBuffer].
func (c *Conn) SetWriteBuffer(bytes int) error {
	if socket, ok := c.PacketConn.(interface{ SetWriteBuffer(int) error }); ok {
		_ = socket.SetWriteBuffer(bytes)
	}
	return nil
}

// AddrPort returns the IP address and port of addr, with an IPv4 address in
// its plain form. It returns the zero value if addr has none.
func AddrPort(addr net.Addr) netip.AddrPort {
	holder, ok := addr.(interface{ AddrPort() netip.AddrPort })
	if !ok {
		return netip.AddrPort{}
	}
	return unmap(holder.AddrPort())
}

func unmap(at netip.AddrPort) netip.AddrPort { return netip.AddrPortFrom(at.Addr().Unmap(), at.Port()) }
