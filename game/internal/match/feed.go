package match

import (
	"slices"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
)

const (
	// feedBatchTicks is how many confirmed ticks a spectator gets at a time.
	feedBatchTicks = 6
	// feedBacklogBytes is the most that waits on a connection. A slow reader just
	// falls behind in the journal, which costs the players nothing.
	feedBacklogBytes = 32 << 10
)

// feed is a reader's place in the journal.
type feed struct {
	conn Conn
	sent tick
}

// AddSpectator sends the match, from its first tick, to a spectator.
func (m *Match) AddSpectator(conn Conn) {
	send(conn, &protocol.Start{Setup: m.config.Setup})
	m.audience = append(m.audience, &feed{conn: conn})
}

// DropSpectator stops sending to a spectator.
func (m *Match) DropSpectator(conn Conn) {
	m.audience = slices.DeleteFunc(m.audience, func(f *feed) bool { return f.conn == conn })
}

func (m *Match) feedAudience() {
	j, e := &m.journal, &m.ending
	if p := m.partner; p != nil && p.feed != nil {
		p.feed.pump(j, m.seats(), p.base)
	}
	if e.phase != flushing {
		for _, f := range m.audience {
			f.pump(j, m.seats(), j.last-j.last%feedBatchTicks)
		}
		return
	}
	m.audience = slices.DeleteFunc(m.audience, func(f *feed) bool {
		f.pump(j, m.seats(), j.last)
		switch {
		case f.sent == j.last:
			send(f.conn, &protocol.End{Outcome: e.result.Outcome})
		case !m.now.Before(e.deadline):
			send(f.conn, &protocol.End{Outcome: replay.Timeout})
		default:
			return false
		}
		return true
	})
	if len(m.audience) == 0 {
		e.phase = done
	}
}

func (f *feed) pump(j *journal, seats int, upTo tick) {
	for f.sent < upTo && f.conn.Queued() < feedBacklogBytes {
		end := min(f.sent+protocol.MaxLogTicks, upTo)
		send(f.conn, &protocol.Log{
			Seats:     seats,
			Inputs:    j.inputs[f.sent:end],
			Checksums: j.checksums[f.sent/replay.CheckpointTicks : end/replay.CheckpointTicks],
		})
		f.sent = end
	}
}
