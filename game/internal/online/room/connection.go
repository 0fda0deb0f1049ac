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

// Reasons for closing a connection. The other side shows them to its player,
// but for reasonReconnecting, which tells a host that the guest isn't leaving.
const (
	reasonReconnecting = "reconnecting"
	reasonLeft         = "goodbye"
	reasonHostLeft     = "the host closed the game"
	reasonFull         = "the game is full; you can still watch it, with `backpaw watch`"
	reasonNoSpace      = "the game has all the spectators it can take; try again later"
	reasonTurnedAway   = "the host turned you away"
	reasonSeatRetaken  = "your seat was taken back from another connection"
	reasonMatchGone    = "that match is over; join again for a new one"
	reasonSilent       = "nothing came from you for too long"
	reasonBadMessage   = "a bad message came from you: "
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

// ErrHostLeft is a room's Err when the host said goodbye between matches. It is no failure.
var ErrHostLeft = errors.New(reasonHostLeft)

var errSilent = errors.New("it fell silent")

// errBadMessage marks a connection that we closed, for what came over it.
var errBadMessage = errors.New("a malformed message arrived")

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
			c.Close(reasonBadMessage + err.Error())
			to.lose(c, fmt.Errorf("%w: %w", errBadMessage, err))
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

// closedBy returns the reason if the other side closed the connection on purpose.
func closedBy(err error) (reason string, deliberate bool) {
	if closed, ok := errors.AsType[*peer.ClosedError](err); ok && closed.Remote {
		return closed.Reason, true
	}
	return "", false
}
