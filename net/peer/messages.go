package peer

import (
	"fmt"
	"slices"
)

const (
	// MaxQueued is how many bytes [Conn.Send] will hold for a slow connection.
	MaxQueued = 4 << 20

	maxUnreadMessages = 64
	writeChunkBytes   = 16 << 10 // small, so that Queued falls steadily
)

// Send copies a message of up to [MaxMessage] bytes into a queue, from which it
// arrives reliably and in order. It never blocks: past [MaxQueued] bytes it
// ends the connection with [ErrTooSlow]. Pace bulk data with [Conn.Queued].
func (c *Conn) Send(message []byte) error {
	if len(message) > MaxMessage {
		return fmt.Errorf("a message of %d bytes is over the limit of %d", len(message), MaxMessage)
	}
	return c.queue(frameMessage, message)
}

func (c *Conn) queue(kind frameKind, body []byte) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.queuedBytes+frameHeaderBytes+len(body) > MaxQueued {
		c.endLocked(ErrTooSlow)
	}
	if c.cause == nil {
		c.queueLocked(kind, body)
	}
	return c.cause
}

// Queued returns how many bytes are waiting for room on the connection.
func (c *Conn) Queued() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.queuedBytes
}

// Messages delivers what the other side sends; each slice is the receiver's to
// keep. While 64 wait unread, no more are taken in. The channel is closed behind
// the last message, and [Conn.Err] then says why.
func (c *Conn) Messages() <-chan []byte { return c.messages }

// PollMessage is [Conn.Messages] for a loop that never waits. It returns nil if
// no message is waiting, and an error once no more will come.
func (c *Conn) PollMessage() ([]byte, error) {
	select {
	case message, open := <-c.messages:
		if !open {
			return nil, c.Err()
		}
		return message, nil
	default:
		return nil, nil
	}
}

func (c *Conn) queueLocked(kind frameKind, body []byte) {
	c.outbox = appendFrame(c.outbox, kind, body)
	c.queuedBytes += frameHeaderBytes + len(body)
	c.messagesWaiting.raise()
}

func (c *Conn) writeMessages() {
	var batch []byte
	for {
		select {
		case <-c.messagesWaiting:
		case <-c.carrier.Context().Done():
			return
		}
		c.mu.Lock()
		batch, c.outbox = c.outbox, batch[:0]
		c.mu.Unlock()

		for chunk := range slices.Chunk(batch, writeChunkBytes) {
			if _, err := c.stream.Write(chunk); err != nil {
				c.end(c.carrier.translate(err))
				return
			}
			c.mu.Lock()
			c.queuedBytes -= len(chunk)
			c.mu.Unlock()
		}
	}
}

func (c *Conn) readMessages() {
	for {
		kind, body, err := readFrame(c.stream, MaxMessage)
		switch {
		case err != nil:
			c.end(c.carrier.translate(err))
			return
		case kind == frameGoodbye:
			c.end(&ClosedError{Reason: cleanReason(string(body)), Remote: true})
			c.heardGoodbye.raise()
			return
		case kind == frameRoundTrip && c.hearRoundTrip(body):
			continue
		case kind != frameMessage:
			c.end(ErrProtocol)
			return
		}
		if !c.deliver(body) {
			return
		}
	}
}

// deliver waits for room, and reports whether to go on reading. Once this side
// is closing, it reads on only to find the other side's goodbye.
func (c *Conn) deliver(message []byte) bool {
	select {
	case c.messages <- message:
		return true
	default:
	}
	select {
	case c.messages <- message:
	case <-c.closing:
	case <-c.carrier.Context().Done():
		return false
	}
	return true
}
