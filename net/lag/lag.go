// Package lag makes bad networks on purpose.
//
// [Wrap] adds latency, jitter, loss and a bottleneck to a socket. It sits under
// whatever protocol uses the socket, so that acknowledgements and
// retransmissions suffer as they would on a real link. [Network] joins sockets
// in memory. Both take all their time from package time, so under
// testing/synctest an hour of bad network passes in seconds.
package lag

import (
	"math/rand/v2"
	"net"
	"slices"
	"sort"
	"sync"
	"time"

	"backpaw/net/internal/udp"
)

const (
	maxInFlight = 4096            // packets; more are lost, as in a router's full queue
	maxFlush    = 2 * time.Second // how long Close waits for them
	headerBytes = 28              // of IPv4 and UDP
)

// Config describes one direction of a link. The zero value is a perfect link.
type Config struct {
	// Latency delays every packet.
	Latency time.Duration
	// Jitter changes each packet's delay by up to this much either way, evenly
	// spread. Packets may overtake one another.
	Jitter time.Duration
	// Loss is the chance, from 0 to 1, that a packet is dropped.
	Loss float64
	// Seed picks the sequence of delays and losses.
	Seed uint64
	// BitsPerSecond is the rate of a bottleneck before the latency, or 0 for
	// none. Packets pass it one after another, each with 28 bytes of IP and UDP
	// header. Its buffer is deep: sending too fast adds delay, and loses nothing
	// until 4,096 packets are on their way. Those that Loss drops take no time
	// in it. Each socket has a bottleneck of its own.
	BitsPerSecond int
}

// Wrap returns a socket that applies config to every packet that it sends, as
// Linux's netem does. Wrap both ends to lag both directions.
//
// Closing the result closes socket, after waiting up to 2 s for the packets
// still in flight: the last of them is usually a goodbye.
func Wrap(socket net.PacketConn, config Config) net.PacketConn {
	if config.Latency <= 0 && config.Jitter <= 0 && config.Loss <= 0 && config.BitsPerSecond <= 0 {
		return socket
	}
	c := &conn{
		Conn:    udp.Wrap(socket),
		config:  config,
		random:  rand.New(rand.NewPCG(config.Seed, 0)),
		wake:    make(chan struct{}, 1),
		flushed: make(chan struct{}),
	}
	go c.deliver()
	return c
}

type flight struct {
	due  time.Time
	data []byte
	to   net.Addr
}

type conn struct {
	*udp.Conn
	config  Config
	wake    chan struct{}
	flushed chan struct{}

	mu        sync.Mutex
	random    *rand.Rand
	flights   []flight // soonest first
	spare     [][]byte
	closed    bool
	busyUntil time.Time // when the bottleneck will have sent all that it holds
}

func (c *conn) WriteTo(data []byte, to net.Addr) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return 0, net.ErrClosed
	}
	if c.random.Float64() < c.config.Loss || len(c.flights) == maxInFlight {
		return len(data), nil
	}
	var buf []byte
	if last := len(c.spare) - 1; last >= 0 {
		buf, c.spare = c.spare[last], c.spare[:last]
	}
	due := c.passBottleneck(len(data)).Add(c.delay())
	place := c.dueBy(due)
	c.flights = slices.Insert(c.flights, place, flight{due, append(buf, data...), to})
	if place == 0 {
		c.wakeUp()
	}
	return len(data), nil
}

// Sibling opens another socket with the same lag, for package nat's relay.
func (c *conn) Sibling() (net.PacketConn, error) {
	socket, err := c.Conn.Sibling()
	if err != nil {
		return nil, err
	}
	config := c.config
	c.mu.Lock()
	config.Seed = c.random.Uint64() // or every sibling would lose its first packets alike
	c.mu.Unlock()
	return Wrap(socket, config), nil
}

// passBottleneck queues a packet, and returns when its last bit will have left.
func (c *conn) passBottleneck(size int) time.Time {
	now := time.Now()
	if c.config.BitsPerSecond <= 0 {
		return now
	}
	if c.busyUntil.Before(now) {
		c.busyUntil = now
	}
	bits := 8 * (size + headerBytes)
	c.busyUntil = c.busyUntil.Add(time.Duration(bits) * time.Second / time.Duration(c.config.BitsPerSecond))
	return c.busyUntil
}

func (c *conn) delay() time.Duration {
	spread := 2*c.random.Float64() - 1
	return max(0, c.config.Latency+time.Duration(spread*float64(c.config.Jitter)))
}

// dueBy counts the flights that are due at t or before.
func (c *conn) dueBy(t time.Time) int {
	return sort.Search(len(c.flights), func(i int) bool { return c.flights[i].due.After(t) })
}

func (c *conn) wakeUp() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// deliver sends each packet when it is due, until the socket is closed and empty.
func (c *conn) deliver() {
	defer close(c.flushed)
	timer := time.NewTimer(0)
	defer timer.Stop()
	var landing []flight
	for open := true; open; {
		select {
		case <-timer.C:
		case <-c.wake:
		}
		landing, open = c.takeDue(landing, timer)
		for _, f := range landing {
			_, _ = c.Conn.WriteTo(f.data, f.to) // the sender is long gone: a failure is a loss
		}
	}
}

// takeDue trades the flights that were sent for those now due, and sets timer
// for the next. It reports whether more can follow.
func (c *conn) takeDue(sent []flight, timer *time.Timer) (due []flight, open bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, f := range sent {
		c.spare = append(c.spare, f.data[:0])
	}
	n := c.dueBy(time.Now())
	due = sent[:0]
	due = append(due, c.flights[:n]...)
	c.flights = slices.Delete(c.flights, 0, n)
	if len(c.flights) == 0 {
		return due, !c.closed
	}
	timer.Reset(time.Until(c.flights[0].due))
	return due, true
}

func (c *conn) Close() error {
	c.mu.Lock()
	c.closed = true
	c.flights = c.flights[:c.dueBy(time.Now().Add(maxFlush))]
	c.mu.Unlock()
	c.wakeUp()
	<-c.flushed
	return c.Conn.Close()
}
