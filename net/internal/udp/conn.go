// Package udp holds the socket plumbing that the packages beside it share.
package udp

import (
	"errors"
	"net"
	"net/netip"
	"sync/atomic"
)

// Conn is a socket that outlasts a network's bad moments, and reads without
// allocating.
//
// It embeds the interface, not *net.UDPConn: quic-go would find that type's
// other methods and send through them, around every wrapper.
type Conn struct {
	net.PacketConn
	lastSender atomic.Pointer[net.UDPAddr]
}

// Wrap returns a Conn over socket.
func Wrap(socket net.PacketConn) *Conn { return &Conn{PacketConn: socket} }

// WriteTo treats a packet that the system can't send as lost. Wi-Fi that drops
// for a moment gives such errors, and one of them would end a QUIC connection.
func (c *Conn) WriteTo(data []byte, to net.Addr) (int, error) {
	if _, err := c.PacketConn.WriteTo(data, to); errors.Is(err, net.ErrClosed) {
		return 0, err
	}
	return len(data), nil
}

// ReadFrom returns one address value for a run of packets from one sender.
func (c *Conn) ReadFrom(buf []byte) (int, net.Addr, error) {
	system, ok := c.PacketConn.(*net.UDPConn)
	if !ok {
		return c.PacketConn.ReadFrom(buf)
	}
	n, from, err := system.ReadFromUDPAddrPort(buf)
	if err != nil {
		return n, nil, err
	}
	sender := c.lastSender.Load()
	if sender.AddrPort() != from {
		sender = net.UDPAddrFromAddrPort(from)
		c.lastSender.Store(sender)
	}
	return n, sender, nil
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
	at := holder.AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap(), at.Port())
}
