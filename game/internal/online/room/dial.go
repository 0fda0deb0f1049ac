package room

import (
	"context"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/rules/setup"
	"backpaw/net/peer"
)

// redialInterval keeps attempts fresh: QUIC's own retries soon grow seconds apart.
const redialInterval = 2 * time.Second

// dial connects in the background. Without a limit, the dialer sets its own.
func (g *guest) dial(limit time.Duration) {
	g.dialling, g.dialled = true, time.Now()
	g.workers.Go(func() {
		ctx := g.ctx
		if limit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, limit)
			defer cancel()
		}
		conn, err := g.dialer.Dial(ctx)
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
		g.host, g.dialled = g.listenTo(conn, g), time.Now()
		g.state.Together, g.state.Path, g.state.ReplyCode = true, g.dialer.Path(), ""
		g.sayHello()
	}
}

// needsNewConnection reports whether the old one may never come back, as when
// this machine's address has changed.
func (g *guest) needsNewConnection() bool {
	return g.match != nil && g.lost == nil && g.match.Interrupted()
}

func (g *guest) sayHello() {
	hello := &protocol.Hello{Spectator: g.watching(), Name: setup.CleanName(g.options.Name)}
	var tokens [][]byte
	if g.match != nil {
		tokens = append(tokens, g.token)
		hello.InMatch, hello.Number = g.match.Resumable(), g.match.Number()
	} else if !g.watching() {
		tokens = g.tokens.Recent(protocol.MaxProofs)
	}
	for _, token := range tokens {
		hello.Proofs = append(hello.Proofs, g.host.Proof(token))
	}
	g.host.send(hello)
	if hello.InMatch {
		g.match.Reconnect(g.host)
	}
}

func (g *guest) checkOnHost(now time.Time) {
	if g.needsNewConnection() && !g.dialling && now.Sub(g.dialled) > redialInterval+2*g.state.Ping {
		g.dial(redialInterval + 4*g.state.Ping)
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
		g.lose(g.host, errSilent)
	}
}
