package peer

import (
	"context"
	"crypto/sha256"
	"errors"
	"net"
	"sync"
	"time"
)

// Conn is a connection to one other player. It is safe for concurrent use.
type Conn struct {
	greeted
	messages  chan []byte
	datagrams chan datagram

	messagesWaiting signal
	datagramWaiting signal
	heardGoodbye    signal
	closing         chan struct{} // closed when cause is set
	done            chan struct{}

	mu           sync.Mutex
	cause        error  // why the connection is ending; the first one stands
	outbox       []byte // frames that the stream has not yet been given
	queuedBytes  int    // the outbox, and what the stream is taking now
	nextDatagram []byte
}

// A signal wakes a goroutine. Raising it never blocks.
type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

func newConn(g greeted) *Conn {
	return &Conn{
		greeted:         g,
		messages:        make(chan []byte, maxUnreadMessages),
		datagrams:       make(chan datagram, maxUnreadDatagrams),
		messagesWaiting: make(signal, 1),
		datagramWaiting: make(signal, 1),
		heardGoodbye:    make(signal, 1),
		closing:         make(chan struct{}),
		done:            make(chan struct{}),
	}
}

// run does all the waiting, so that the exported methods need not.
func (c *Conn) run() {
	var pumps sync.WaitGroup
	pumps.Go(c.writeMessages)
	pumps.Go(c.readMessages)
	pumps.Go(c.writeDatagrams)
	pumps.Go(c.readDatagrams)
	if c.IsBrowser() {
		pumps.Go(c.tellRoundTrips)
	}

	ended := c.carrier.Context()
	select {
	case <-c.closing:
		c.hangUp()
	case <-ended.Done():
	}
	pumps.Wait()
	c.end(c.carrier.translate(context.Cause(ended)))
	close(c.done)
	close(c.messages)
}

// hangUp closes the carrier, which discards all that is still in flight.
// So our own goodbye travels behind the last message, and whoever reads it hangs up.
func (c *Conn) hangUp() {
	code, reason := codeProtocol, ""
	if closed, ok := errors.AsType[*ClosedError](c.cause); ok {
		code, reason = codeGoodbye, closed.Reason
		if !closed.Remote {
			select {
			case <-c.carrier.Context().Done():
			case <-c.heardGoodbye:
			case <-time.After(flushTime(c.carrier)):
			}
		}
	} else if errors.Is(c.cause, ErrTooSlow) {
		code = codeTooSlow
	}
	c.carrier.close(code, reason)
}

// end starts to close the connection, unless that has begun.
func (c *Conn) end(cause error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.endLocked(cause)
}

func (c *Conn) endLocked(cause error) {
	if c.cause == nil {
		c.cause = cause
		close(c.closing)
	}
}

// Close returns at once. In the background, the messages already sent get from
// 1 to 5 s to arrive, by the round trip; then the other side's [Conn.Err] gives
// the reason. Calls after the first do nothing.
func (c *Conn) Close(reason string) {
	reason = cleanReason(reason)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.cause == nil {
		c.queueLocked(frameGoodbye, []byte(reason))
		c.endLocked(&ClosedError{Reason: reason})
	}
}

// Done is closed when the connection has ended. [Conn.Messages] may still hold
// its last messages.
func (c *Conn) Done() <-chan struct{} { return c.done }

// Err returns nil while the connection is open, and then why it ended: a
// [*ClosedError] if either side chose to, or else an error such as [ErrTimeout].
func (c *Conn) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.cause
}

// RTT returns the smoothed round-trip time.
func (c *Conn) RTT() time.Duration { return c.carrier.roundTrip().smoothed }

// MinRTT returns the shortest round trip so far. What RTT exceeds it by is mostly spent in queues.
func (c *Conn) MinRTT() time.Duration { return c.carrier.roundTrip().least }

// RemoteAddr returns the other side's address. A guest's may change.
func (c *Conn) RemoteAddr() net.Addr { return c.carrier.RemoteAddr() }

// Proof returns a value that both ends of this connection get from the same
// token, and that is useless on any other. Send it to show that you hold the
// token without giving it away, and compare it in constant time.
func (c *Conn) Proof(token []byte) [sha256.Size]byte {
	return [sha256.Size]byte(c.binding.sign(token, labelToken))
}
