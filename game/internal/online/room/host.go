package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
)

// host is a room that others come to.
type host struct {
	*Room
	listener   *connect.Listener
	strangers  []*connection // who have yet to say hello, oldest first
	guest      *connection
	spectators []*connection
	shownMatch *match.Match // to the spectators, once the guest has entered it

	released chan struct{} // closed once the goodbyes are queued, so that the listener may go

	number  uint8  // of the match
	token   []byte // for the guest's seat in it
	started time.Time

	// What the player has asked for in a stage, until moveOn does it.
	next    *Choice
	toLobby bool
	// formerToken is of a try that we ended, while the guest may not have heard so.
	formerToken []byte
}

// Host opens a room, and waits for a friend.
func Host(options Options) *Room {
	r := newRoom(options, State{Role: Hosting, Seat: match.HostSeat, Choice: options.Choice})
	r.state.Names[match.HostSeat] = setup.NameFor(match.HostSeat, options.Name)
	h := &host{Room: r, released: make(chan struct{})}
	r.workers.Go(h.serve)
	return r.start(h)
}

// Choose sets what a host's next match will be.
func (r *Room) Choose(choice Choice) {
	command(r, func(h *host) {
		h.state.Choice, h.state.OldGuest = choice, false
		if h.state.Phase == Lobby || h.state.Phase == Waiting {
			h.announce()
		}
	})
}

// Start starts a host's match, from the lobby.
func (r *Room) Start() {
	command(r, func(h *host) {
		if h.state.Phase == Lobby {
			h.startMatch()
		}
	})
}

// ToLobby takes a host, and the others with it, from the results to the lobby.
func (r *Room) ToLobby() {
	command(r, func(h *host) {
		if h.state.Phase == Results {
			h.openLobby()
		}
	})
}

// TurnAway sends a host's guest out of the lobby.
func (r *Room) TurnAway() {
	command(r, func(h *host) {
		if h.state.Phase == Lobby {
			h.guest.Close(reasonTurnedAway)
			h.freeSeat()
		}
	})
}

// TakeReplyCode opens a host's router to the guest who sent a reply code. What comes
// of it appears among the notices.
func (r *Room) TakeReplyCode(replyCode string) {
	command(r, func(h *host) {
		if listener := h.listener; listener != nil {
			h.workers.Go(func() {
				if err := listener.TakeReplyCode(replyCode); err != nil {
					h.post(func() { h.tell(connect.Notice{Err: fmt.Errorf("that reply code didn't work: %w", err)}) })
				}
			})
		}
	})
}

func (h *host) openLobby() {
	h.removeSpareReplay()
	h.state.Phase, h.state.Ready = Lobby, [sim.MaxSeats]bool{}
	if h.guest == nil {
		h.state.Phase, h.state.Names[match.GuestSeat] = Waiting, ""
	}
	h.announce()
}

// announce tells everyone what the next match would be.
func (h *host) announce() {
	lobby := h.lobbyMessage()
	for _, spectator := range h.spectators {
		spectator.send(lobby)
	}
	if h.guest != nil {
		h.guest.send(lobby)
	}
}

func (h *host) lobbyMessage() *protocol.Lobby {
	return &protocol.Lobby{Next: h.options.setup(h.state.Choice, match.OnlineSeats, h.state.Names), HostReady: h.state.Ready[match.HostSeat]}
}

func (h *host) rematch() {
	if h.guest != nil {
		h.wantRematch(match.HostSeat)
	}
}

func (h *host) wantRematch(seat int) {
	h.state.Ready[seat] = true
	if h.state.Ready[match.HostSeat] && h.state.Ready[match.GuestSeat] {
		h.startMatch()
	} else if seat == match.HostSeat {
		h.announce()
	}
}

func (h *host) startMatch() {
	h.number++
	h.started = time.Now()
	h.token = make([]byte, protocol.TokenBytes)
	rand.Read(h.token)
	h.state.Bots = [sim.MaxSeats]bool{}
	config := h.matchConfig(h.options.setup(h.state.Choice, match.OnlineSeats, h.state.Names), match.HostSeat)
	if h.state.Choice.IsStage() {
		config.CountdownTicks = stageCountdown(h.guest.RTT())
	}
	h.begin(match.Host(config, h.guest, h.number, h.token))
}

func (h *host) receive(from *connection, message protocol.Message) error {
	hello, isHello := message.(*protocol.Hello)
	_, isReady := message.(*protocol.Ready)
	switch {
	case isHello && slices.Contains(h.strangers, from):
		h.greet(from, hello)
	case from != h.guest:
		return errors.New("it came out of turn")
	case isReady && h.inStage() && !h.match.Answered(): // it was for the try before
	case isReady && h.state.Phase == Playing:
		h.state.Ready[match.GuestSeat] = true // its match has ended a moment before ours
	case isReady && h.state.Phase == Results && !h.closing:
		h.wantRematch(match.GuestSeat)
	case !isReady && h.match != nil:
		return h.match.Receive(message)
	}
	return nil
}

func (h *host) lose(c *connection, err error) {
	h.forget(c)
	if c != h.guest {
		return
	}
	name := h.state.Names[match.GuestSeat]
	news := fmt.Sprintf("The connection to %s ended: %v.", name, err)
	reason, deliberate := closedBy(err)
	if reason == reasonReconnecting && h.formerToken != nil {
		return // its seat waits for as long as a silent guest's would
	}
	if reason == reasonLeft {
		news = name + " left."
	} else if lacksRules(reason) {
		h.state.OldGuest = true
		news = fmt.Sprintf("%s's Backpaw is too old for rules %d. It must be upgraded, or you can host rules 1.", name, h.state.Choice.Rules().Version)
	}
	switch {
	case h.match == nil:
		h.notify(news)
	case !h.match.Answered():
		// It was a stray, so go on waiting as if it had never come.
		h.notify(news)
		h.discardMatch()
		h.state.Phase = Lobby
	case reason == reasonLeft:
		h.match.Abandon(replay.Left, news)
	case deliberate && reason != reasonReconnecting || errors.Is(err, errBadMessage):
		h.fault = fmt.Errorf("the match was cut short: %w", err)
		h.match.Abandon(replay.Left, news)
	}
	h.freeSeat()
}

func (h *host) freeSeat() {
	h.guest, h.state.Together, h.state.Ready = nil, false, [sim.MaxSeats]bool{}
	if h.state.Phase == Lobby {
		h.openLobby()
	}
}

func (h *host) update(now time.Time) time.Time {
	h.checkOnVisitors(now)
	if h.guest != nil {
		h.checkOnGuest(now)
	}
	h.moveOn(now)
	if h.match != nil && h.match.Answered() && h.shownMatch != h.match {
		h.shownMatch, h.formerToken = h.match, nil
		for _, spectator := range h.spectators {
			h.match.AddSpectator(spectator)
		}
	}
	next := h.updateMatch(now)
	if h.match == nil {
		h.shownMatch = nil
	}
	return next
}

func (h *host) checkOnGuest(now time.Time) {
	h.state.Ping = h.guest.RTT()
	var alive bool
	if h.match != nil && h.match.HasPartner() {
		h.guest.heard = now // the match keeps its own watch
		alive = h.match.Answered() || h.match.Silence() < lobbySilence
	} else {
		alive = h.guest.keepAlive(now, lobbySilence)
	}
	if !alive {
		h.dropSilent(h.guest)
	}
}

func (h *host) dropSilent(c *connection) {
	c.Close(reasonSilent)
	h.lose(c, errSilent)
}

func (h *host) shut() {
	for _, c := range slices.Concat(h.strangers, h.spectators, []*connection{h.guest}) {
		if c != nil {
			c.Close(reasonHostLeft)
		}
	}
	close(h.released)
}
