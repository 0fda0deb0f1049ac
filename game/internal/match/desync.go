package match

import (
	"fmt"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
)

// inquiry finds out where two worlds began to differ. Each side sends the
// checksums of the second before the mismatch; the other answers with its
// snapshot of the first tick that differs, to be compared field by field.
type inquiry struct {
	tick     tick   // a checksum differs here; in the end, the first that does
	where    string // the body and field
	answered bool   // we have sent our snapshot
	informed bool   // we have seen theirs
}

func (m *Match) inquire() {
	e := &m.ending
	switch {
	case m.partner == nil || m.awaitsLog():
		m.concludeInquiry()
	case e.phase != inquiring:
		e.phase, e.deadline = inquiring, m.now.Add(finishLimit)
		m.sendEvidence(e.desync.tick)
	case e.desync.answered && e.desync.informed || !m.now.Before(e.deadline):
		m.concludeInquiry()
	}
}

func (m *Match) concludeInquiry() {
	found := m.ending.desync
	where := found.where
	if where == "" {
		where = "a part that the other side didn't report"
	}
	m.conclude(replay.Desync, fmt.Sprintf(
		"The two worlds differ at tick %d, in %s. This is a bug: please report it with both replays.", found.tick, where))
}

func (m *Match) sendEvidence(last tick) {
	evidence := &protocol.Evidence{First: max(last-protocol.MaxEvidenceTicks+1, m.world.Ring().Oldest())}
	for at := evidence.First; at <= last; at++ {
		evidence.Sums = append(evidence.Sums, m.checksum(at))
	}
	send(m.partner.conn, evidence)
}

func (m *Match) encoding() sim.Encoding { return m.config.Setup.World.Rules.Encoding() }

// confirmedState returns nil for a tick that is predicted, or gone from the ring.
func (m *Match) confirmedState(at tick) *sim.State {
	if at > m.session.Confirmed() {
		return nil
	}
	return m.world.Ring().At(at)
}

func (m *Match) receiveEvidence(evidence *protocol.Evidence) {
	e := &m.ending
	if e.desync == nil {
		e.desync = &inquiry{tick: min(evidence.First+tick(len(evidence.Sums))-1, m.session.Confirmed())}
	}
	if e.desync.answered {
		return
	}
	e.desync.answered = true
	answer := new(protocol.Snapshot)
	for i, sum := range evidence.Sums {
		at := evidence.First + tick(i)
		if state := m.confirmedState(at); state != nil && m.world.Checksum(state) != sum {
			answer.Tick, answer.State = at, m.encoding().AppendState(nil, state)
			break
		}
	}
	send(m.partner.conn, answer)
}

func (m *Match) receiveSnapshot(snapshot *protocol.Snapshot) error {
	found := m.ending.desync
	if found == nil || found.informed {
		return errOutOfTurn
	}
	found.informed = true
	var theirs sim.State
	if ours := m.confirmedState(snapshot.Tick); ours != nil && m.encoding().ReadState(snapshot.State, &theirs) == nil {
		found.tick = snapshot.Tick
		found.where, _ = m.encoding().Diff(ours, &theirs)
	}
	return nil
}
