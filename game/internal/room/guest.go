package room

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"backpaw/game/internal/label"
	"backpaw/game/internal/link"
	"backpaw/game/internal/match"
	"backpaw/game/internal/protocol"
	"backpaw/game/internal/sim"
	"backpaw/net/peer"
)

// redialInterval keeps attempts fresh: QUIC's own retries soon grow seconds apart.
const redialInterval = 2 * time.Second

// guest is a room at another's host, as a player or a spectator.
type guest struct {
	*Room
	route  *link.Route
	host   *connection
	tokens tokenFolder
	token  []byte // of the match in hand

	dialling bool
	dialled  time.Time
	lost     error // why the host is gone for good
	inLobby  bool  // the host has moved on from the results
}

// Join takes the free seat in a host's room, or takes this player's seat back.
func Join(invite string, options Options) *Room {
	return visit(invite, options, State{Role: Visiting, Seat: match.GuestSeat})
}

// Watch joins a host's room as a spectator.
func Watch(invite string, options Options) *Room {
	return visit(invite, options, State{Role: Watching, Seat: sim.Nobody})
}

func visit(invite string, options Options, state State) *Room {
	r := newRoom(options, state)
	g := &guest{Room: r, tokens: tokenFolder(filepath.Join(options.Folders.Data, "seats"))}
	r.post(func() {
		var err error
		if g.route, err = link.NewRoute(invite, r.options.Link); err != nil {
			g.closeWith(err)
		} else {
			g.dial(r.ctx, func() {})
		}
	})
	return r.start(g)
}

func (g *guest) watching() bool { return g.state.Role == Watching }

func (g *guest) dial(ctx context.Context, cancel context.CancelFunc) {
	g.dialling, g.dialled = true, time.Now()
	g.workers.Go(func() {
		defer cancel()
		conn, err := g.route.Dial(ctx)
		g.post(func() { g.arrive(conn, err) })
	})
}

// arrive takes the outcome of a dial: the first, or one after a silence.
func (g *guest) arrive(conn *peer.Conn, err error) {
	g.dialling = false
	first := g.state.Phase == Connecting
	switch {
	case err != nil && first:
		g.closeWith(err)
	case err != nil:
	case !first && !g.needsNewConnection():
		conn.Close(reasonReconnecting)
	default:
		if g.host != nil {
			g.host.Close(reasonReconnecting)
		}
		g.host, g.dialled = g.attend(conn, g), time.Now()
		g.state.Together, g.state.Path, g.state.ReplyCode = true, g.route.Path(), ""
		g.sayHello()
	}
}

// needsNewConnection reports whether the old one may never come back, as when
// this machine's address has changed.
func (g *guest) needsNewConnection() bool {
	return g.match != nil && g.lost == nil && g.match.Interrupted()
}

func (g *guest) sayHello() {
	hello := &protocol.Hello{Spectator: g.watching(), Name: label.Clean(g.options.Name, label.MaxName)}
	tokens := [][]byte{g.token}
	if g.match != nil {
		hello.InMatch = g.match.Resumable()
	} else if tokens = nil; !g.watching() {
		tokens = g.tokens.recent()
	}
	for _, token := range tokens {
		hello.Proofs = append(hello.Proofs, g.host.Proof(token))
	}
	if g.host.send(hello); hello.InMatch {
		g.match.Relink(g.host)
	}
}

func (g *guest) rematch() {
	if g.host != nil && !g.watching() {
		g.state.Ready[match.GuestSeat] = true
		g.host.send(new(protocol.Ready))
	}
}

func (g *guest) receive(from *connection, message protocol.Message) (err error) {
	if from != g.host {
		return nil
	}
	switch message := message.(type) {
	case *protocol.Lobby:
		g.state.Choice, err = choiceOf(message.Next)
		g.state.Ready[match.HostSeat], g.inLobby = message.HostReady, !message.HostReady
		if g.inLobby {
			g.state.Names, g.state.Ready[match.GuestSeat] = message.Next.Names, false
		}
	case *protocol.Start:
		err = g.enter(message)
	default:
		if g.match != nil {
			err = g.match.Receive(message)
		}
	}
	return err
}

func (g *guest) enter(start *protocol.Start) error {
	if !g.watching() && start.Header.Setup.Rules.Players != sim.Seats {
		return errors.New("the match has no seat for a guest")
	}
	choice, err := choiceOf(start.Header)
	if err != nil || g.closing {
		return err
	}
	if g.match != nil {
		g.match.Stop() // the host has started over, or moved on without us
	}
	g.setToken(start.Token)
	g.state.Choice, g.inLobby, g.match = choice, false, nil
	g.begin(match.Enter(g.matchConfig(start.Header, g.state.Seat), g.host, start))
	return nil
}

func (g *guest) setToken(token []byte) {
	if len(g.token) > 0 {
		g.tokens.drop(g.token)
	}
	if g.token = token; len(token) > 0 {
		if err := g.tokens.keep(token); err != nil {
			g.notify(fmt.Sprintf("If this game crashes it won't be able to rejoin: %v", err))
		}
	}
}

func (g *guest) lose(c *connection, err error) {
	if c != g.host {
		return
	}
	g.host, g.state.Together, g.state.Ready = nil, false, [sim.Seats]bool{}
	reason, deliberate := closedBy(err)
	outcome := protocol.Left
	switch {
	case deliberate:
		g.lost = errors.New(reason)
	case errors.Is(err, errBadMessage):
		g.lost = fmt.Errorf("%w; check that the host runs the same build", err)
	case g.match != nil && g.match.HasPartner():
		return // the seat is still ours, so dial again
	default:
		g.lost, outcome = fmt.Errorf("the connection to the host ended: %w", err), protocol.Timeout
	}
	if reason == reasonSeatRetaken {
		g.token = nil // its file now belongs to the game that took the seat
	}
	if g.match != nil {
		g.match.Abandon(outcome, fmt.Sprintf("The match stopped: %v.", g.lost))
	}
}

func (g *guest) update(now time.Time) time.Time {
	g.checkOnHost(now)
	next := g.updateMatch(now)
	if g.match != nil {
		return next
	}
	g.setToken(nil)
	if g.inLobby {
		g.state.Phase = Lobby
	}
	// The results stay up without a host; a lobby means nothing without one.
	if g.lost != nil && g.state.Phase != Results {
		g.closeWith(g.lost)
	}
	return next
}

func (g *guest) checkOnHost(now time.Time) {
	if g.needsNewConnection() && !g.dialling && now.Sub(g.dialled) > redialInterval+2*g.state.Ping {
		g.dial(context.WithTimeout(g.ctx, redialInterval+4*g.state.Ping))
	}
	if g.host == nil {
		return
	}
	g.state.Ping = g.host.RTT()
	limit := lobbySilence
	if g.watching() && g.match != nil {
		limit = match.OutageLimit
	}
	if g.match != nil && g.match.HasPartner() {
		g.host.heard = now // the match keeps its own watch
	} else if !g.host.keepAlive(now, limit) {
		g.host.Close(reasonSilent)
		g.lose(g.host, errors.New("it fell silent"))
	}
}

func (g *guest) shut() {
	if g.host != nil {
		g.host.Close(reasonLeft)
	}
	if g.route != nil {
		g.route.Close()
	}
}
