package room

import (
	"crypto/subtle"
	"fmt"
	"slices"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/rules/setup"
	"backpaw/net/peer"
)

// The limits on who comes to a host.
const (
	maxSpectators = 8
	// A friend says hello at once, so a flood pushes out only its own kind.
	maxStrangers = 32
	helloLimit   = 10 * time.Second
)

// serve opens the listener, and lets connections in until the room ends.
func (h *host) serve() {
	listener, err := connect.Listen(h.ctx, h.options.Network)
	if err != nil {
		h.post(func() { h.closeWith(err) })
		return
	}
	defer listener.Close()
	h.post(func() { h.open(listener) })
	for {
		conn, err := listener.Accept(h.ctx)
		if err != nil {
			h.post(func() { h.closeWith(fmt.Errorf("the host's port stopped working: %w", err)) })
			<-h.released
			return
		}
		h.post(func() { h.meet(conn) })
	}
}

func (h *host) open(listener *connect.Listener) {
	h.listener, h.state.Phase = listener, Waiting
	h.showInvites(listener.Invites())
	h.workers.Go(func() { h.announceNearby(listener.Invites()) })
}

func (r *Room) showInvites(invites []string) {
	r.state.Invites = invites
	if hook := r.options.Hooks.Invites; hook != nil {
		hook(invites)
	}
}

func (h *host) meet(conn *peer.Conn) {
	if len(h.strangers) == maxStrangers {
		h.dropSilent(h.strangers[0])
	}
	h.strangers = append(h.strangers, h.listenTo(conn, h))
}

// greet gives a newcomer a seat, a place in the audience, or a reason why not.
func (h *host) greet(c *connection, hello *protocol.Hello) {
	h.forget(c)
	switch {
	case h.closing:
		c.Close(reasonHostLeft)
	case hello.Spectator && len(h.spectators) == maxSpectators:
		c.Close(reasonNoSpace)
	case hello.Spectator:
		h.addSpectator(c)
	case h.match != nil && h.match.HasPartner() && proves(c, hello, h.token):
		h.giveSeatBack(c, hello)
	case h.formerToken != nil && proves(c, hello, h.formerToken):
		h.bringAlong(c, hello)
	case hello.InMatch:
		c.Close(reasonMatchGone)
	case h.guest != nil || h.match != nil:
		c.Close(reasonFull)
	default:
		h.seat(c)
		h.state.Names[match.GuestSeat], h.formerToken = setup.NameFor(match.GuestSeat, hello.Name), nil
		h.notify(fmt.Sprintf("%s joined (%s).", h.state.Names[match.GuestSeat], h.state.Path))
		h.openLobby()
		if h.options.AutoStart {
			h.startMatch()
		}
	}
}

func proves(c *connection, hello *protocol.Hello, token []byte) bool {
	want := c.Proof(token)
	return slices.ContainsFunc(hello.Proofs, func(proof protocol.Proof) bool {
		return subtle.ConstantTimeCompare(proof[:], want[:]) == 1
	})
}

// seat makes a connection the guest's, in place of any that it had.
func (h *host) seat(c *connection) {
	if h.guest != nil {
		h.guest.Close(reasonSeatRetaken)
	}
	h.guest, h.state.Together, h.state.Path = c, true, h.listener.Path(c.Conn)
}

func (h *host) giveSeatBack(c *connection, hello *protocol.Hello) {
	if hello.InMatch && hello.Number != h.match.Number() {
		c.Close(reasonSeatRetaken) // an old process has woken up
		return
	}
	h.seat(c)
	if hello.InMatch {
		h.match.Reconnect(c)
		return
	}
	h.number++
	h.match.Readmit(c, h.number)
	h.notify(h.state.Names[match.GuestSeat] + " is back, and catching up.")
}

func (h *host) addSpectator(c *connection) {
	h.spectators = append(h.spectators, c)
	h.state.Spectators = len(h.spectators)
	if h.match != nil && h.match == h.shownMatch {
		h.match.AddSpectator(c)
	} else {
		c.send(h.lobbyMessage())
	}
}

// forget takes a connection off the lists of strangers and spectators.
func (h *host) forget(c *connection) {
	same := func(other *connection) bool { return other == c }
	h.strangers = slices.DeleteFunc(h.strangers, same)
	h.spectators = slices.DeleteFunc(h.spectators, same)
	h.state.Spectators = len(h.spectators)
	if h.match != nil {
		h.match.DropSpectator(c)
	}
}

// checkOnVisitors drops the strangers and spectators who have gone quiet.
func (h *host) checkOnVisitors(now time.Time) {
	for len(h.strangers) > 0 && now.Sub(h.strangers[0].since) > helloLimit {
		h.dropSilent(h.strangers[0])
	}
	for _, spectator := range slices.Backward(h.spectators) {
		if !spectator.keepAlive(now, match.OutageLimit) {
			h.dropSilent(spectator)
		}
	}
}
