package room

import (
	"errors"
	"fmt"
	"time"

	"backpaw/game/internal/match/protocol"
	"backpaw/net/peer"
)

const (
	heartbeatInterval = time.Second
	// lobbySilence is how long a silent peer is kept between matches.
	lobbySilence = 15 * time.Second
)

// connection is a peer, and when each side last showed signs of life.
type connection struct {
	*peer.Conn
	since, heard, beat time.Time
}

// receiver is told, on the room's goroutine, what happens on a connection.
type receiver interface {
	// receive returns an error if the message breaks the protocol.
	receive(*connection, protocol.Message) error
	lose(*connection, error)
}

// listenTo passes a connection's messages, and then its end, to a receiver.
func (r *Room) listenTo(conn *peer.Conn, to receiver) *connection {
	c := &connection{Conn: conn, since: time.Now(), heard: time.Now()}
	broken := false
	deliver := func(message protocol.Message, err error) {
		if broken {
			return
		}
		if _, isBeat := message.(*protocol.Heartbeat); err == nil && !isBeat {
			err = to.receive(c, message)
		}
		c.heard = time.Now()
		if err != nil {
			broken = true
			reason, own := rejection(err)
			c.Close(reason)
			to.lose(c, own)
		}
	}
	r.workers.Go(func() {
		for data := range conn.Messages() {
			message, err := protocol.Decode(data)
			r.post(func() { deliver(message, err) })
		}
		err := conn.Err()
		if errors.Is(err, peer.ErrProtocol) {
			err = fmt.Errorf("%w: %w", errBadMessage, err)
		}
		r.post(func() { to.lose(c, err) })
	})
	return c
}

func (c *connection) send(message protocol.Message) {
	_ = c.Send(protocol.Encode(message)) // a broken connection reports its own end
}

// keepAlive sends a heartbeat when one is due, and reports whether the other
// side has been heard within a limit.
func (c *connection) keepAlive(now time.Time, limit time.Duration) bool {
	if now.Sub(c.beat) >= heartbeatInterval {
		c.beat = now
		c.send(new(protocol.Heartbeat))
	}
	return now.Sub(c.heard) < limit
}
