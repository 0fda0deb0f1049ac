package peer

import (
	"context"
	"time"
)

const (
	// MaxDatagram is the size of the largest datagram, in bytes. Stay far below
	// it: datagrams share QUIC's congestion window, which loss makes small.
	MaxDatagram = 1024

	maxUnreadDatagrams = 256
)

type datagram struct {
	data []byte
	at   time.Time
}

// SendDatagram copies data and sends it once, with no promise that it arrives.
// It never blocks: data replaces an earlier datagram that is still waiting
// here. One that is empty or longer than [MaxDatagram] is dropped.
func (c *Conn) SendDatagram(data []byte) {
	if len(data) == 0 || len(data) > MaxDatagram {
		return
	}
	c.mu.Lock()
	c.nextDatagram = append(c.nextDatagram[:0], data...)
	c.mu.Unlock()
	c.datagramWaiting.raise()
}

// PollDatagram returns the oldest unread datagram and when it arrived, or false
// if there is none. The newest 256 are kept. The slice is the caller's to keep.
func (c *Conn) PollDatagram() (data []byte, at time.Time, ok bool) {
	select {
	case d := <-c.datagrams:
		return d.data, d.at, true
	default:
		return nil, time.Time{}, false
	}
}

// writeDatagrams has a goroutine because quic-go blocks, for as long as an
// outage lasts, once its own queue is full.
func (c *Conn) writeDatagrams() {
	var data []byte
	for {
		select {
		case <-c.datagramWaiting:
		case <-c.carrier.Context().Done():
			return
		}
		c.mu.Lock()
		data, c.nextDatagram = c.nextDatagram, data[:0]
		c.mu.Unlock()
		if len(data) > 0 {
			_ = c.carrier.SendDatagram(data) // a failure is a loss
		}
	}
}

// readDatagrams has a goroutine because quic-go's queue drops the newest
// datagram when full, and that is the one a game wants.
func (c *Conn) readDatagrams() {
	for {
		data, err := c.carrier.ReceiveDatagram(context.Background())
		if err != nil {
			return
		}
		if len(c.datagrams) == cap(c.datagrams) {
			c.PollDatagram()
		}
		c.datagrams <- datagram{data, time.Now()}
	}
}
