package room

import (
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
	"backpaw/game/internal/store"
)

// These bound a host, since each match costs a world and a file. A stage restarts on one key.
const (
	maxStartsPerMinute = 20
	maxTriesPerMinute  = int(time.Minute/tryInterval) + maxStartsPerMinute
)

// guest is a room at another's host, as a player or a spectator.
type guest struct {
	*Room
	dialer *connect.Dialer
	host   *connection
	tokens store.Tokens
	token  []byte // of the match in hand

	starts   []time.Time // of the last minute, but for stages
	tries    []time.Time // likewise, of stages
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
	g := &guest{Room: r, tokens: store.Tokens{Folders: options.Folders, Bytes: protocol.TokenBytes, Life: time.Duration(setup.MaxTicks) * match.TickTime}}
	r.post(func() {
		var err error
		if g.dialer, err = connect.NewDialer(invite, r.options.Network); err != nil {
			g.closeWith(err)
		} else {
			g.dial(0)
		}
	})
	return r.start(g)
}

func (g *guest) watching() bool { return g.state.Role == Watching }

func (g *guest) rematch() {
	// A host passes over a wish that may have been for the try before, so a stage can ask again.
	if g.host != nil && !g.watching() && (!g.state.Ready[match.GuestSeat] || g.inStage()) {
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
		g.state.Choice = choiceOf(message.Next)
		g.state.Ready[match.HostSeat], g.inLobby = message.HostReady, !message.HostReady || g.state.Result == nil && g.match == nil
		if g.inLobby {
			g.state.Names, g.state.Ready[match.GuestSeat] = message.Next.Names, false
			if g.inStage() {
				g.dropOldMatch()
			}
			g.removeSpareReplay()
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
	if err := match.CheckOnline(start.Setup.World.Rules); err != nil && !g.watching() {
		return err
	}
	recent, most := &g.starts, maxStartsPerMinute
	if start.Setup.World.Rules.Mode == sim.Quest {
		recent, most = &g.tries, maxTriesPerMinute
	}
	*recent = append(slices.DeleteFunc(*recent, func(at time.Time) bool { return time.Since(at) > time.Minute }), time.Now())
	if len(*recent) > most {
		return errors.New("too many matches were started")
	}
	if g.match != nil {
		g.dropOldMatch()
	}
	if !g.closing {
		g.setToken(start.Token)
		g.state.Choice, g.state.Bots, g.inLobby = choiceOf(start.Setup), [sim.MaxSeats]bool{}, false
		g.begin(match.Enter(g.matchConfig(start.Setup, g.state.Seat), g.host, start))
	}
	return nil
}

// dropOldMatch makes way for the host's next match.
func (g *guest) dropOldMatch() {
	if g.match.HasPartner() && g.inStage() {
		g.endTry()
		return
	}
	if g.match.HasPartner() {
		g.discardMatch() // the same match begins again, after a lost log
		return
	}
	if g.watching() {
		g.match.Abandon(replay.Left, "The host moved on to another match.")
	} else {
		g.match.Leave()
	}
	// A spectator may be behind. It plays out what it has, at once.
	for now := time.Now(); !g.match.Done(); {
		now = g.match.Update(now)
	}
	if g.inStage() {
		g.endTry()
	} else {
		g.collectResult()
	}
}

func (g *guest) setToken(token []byte) {
	if len(g.token) > 0 {
		g.tokens.Drop(g.token)
	}
	if g.token = token; len(token) > 0 {
		if err := g.tokens.Keep(token); err != nil {
			g.notify(fmt.Sprintf("If this game crashes it won't be able to rejoin: %v", err))
		}
	}
}

func (g *guest) lose(c *connection, err error) {
	if c != g.host {
		return
	}
	g.host, g.state.Together, g.state.Ready = nil, false, [sim.MaxSeats]bool{}
	reason, deliberate := closedBy(err)
	_, tooNew := errors.AsType[*setup.NewerRulesError](err)
	outcome := replay.Left
	switch {
	case reason == reasonHostLeft:
		g.lost = ErrHostLeft
		if g.match == nil && g.options.Headless {
			g.notify("The host closed the game.")
		}
	case deliberate:
		g.lost = refusal(reason)
	case tooNew:
		g.lost = err
	case errors.Is(err, errBadMessage):
		g.lost = fmt.Errorf("%w; check that the host runs the same build", err)
	case g.match != nil && g.match.HasPartner():
		return // the seat is still ours, so dial again
	default:
		g.lost, outcome = fmt.Errorf("the connection to the host ended: %w", err), replay.Timeout
	}
	if reason == reasonSeatRetaken {
		g.token = nil // its file now belongs to the game that took the seat
	} else if reason != reasonHostLeft {
		g.fault = g.lost
	}
	if g.match != nil {
		g.match.Abandon(outcome, fmt.Sprintf("The match stopped: %v.", g.lost))
	}
}

func (g *guest) update(now time.Time) time.Time {
	g.checkOnHost(now)
	cutOff := g.needsNewConnection()
	next := g.updateMatch(now)
	if g.match != nil {
		return next
	}
	if cutOff && g.state.Result.Outcome == replay.Left {
		g.token = nil // its file stays: the host heard no goodbye, and a new invite may lead back to the seat
	}
	g.setToken(nil)
	if g.inLobby && g.host != nil {
		g.state.Phase = Lobby
	}
	// The results stay up without a host; a lobby means nothing without one.
	if g.lost != nil && g.state.Phase != Results {
		g.closeWith(g.lost)
	}
	return next
}

func (g *guest) leaveHost() {
	if g.host != nil {
		g.host.Close(reasonLeft)
	}
	g.host, g.state.Together = nil, false
}

func (g *guest) shut() {
	g.leaveHost()
	if g.dialer != nil {
		g.dialer.Close()
	}
}
