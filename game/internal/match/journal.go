package match

import (
	"fmt"
	"math/bits"

	"backpaw/game/internal/match/protocol"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/recap"
	"backpaw/game/internal/rules/sim"
	"backpaw/rollback"
)

// journal is where confirmed ticks go.
type journal struct {
	// inputs[t-1] made tick t. While catching up, it runs ahead of the world.
	inputs    []sim.Inputs
	checksums []uint64 // of the checkpoints
	last      tick     // the last tick that counts
	over      bool     // the match ran to its end at last

	file   *replay.Writer
	warned bool
	recap  *recap.Recap
}

func (j *journal) length() tick { return tick(len(j.inputs)) }

func (j *journal) presses() (count [sim.MaxSeats]int) {
	var held sim.Inputs
	for _, now := range j.inputs[:j.last] {
		for seat := range now {
			count[seat] += bits.OnesCount16(uint16(now[seat] &^ held[seat]))
		}
		held = now
	}
	return count
}

func (m *Match) openJournal() {
	j := &m.journal
	j.inputs = append(j.inputs, m.config.Played...)
	if m.config.Monitor != nil {
		j.recap = recap.New(m.config.Setup.World)
		j.recap.Add(m.world, 0)
	}
	if m.config.Record != nil {
		var err error
		j.file, err = m.config.Record(m.config.Setup)
		m.warnOfRecording(err)
	}
}

func (m *Match) warnOfRecording(err error) {
	if err != nil && !m.journal.warned {
		m.journal.warned = true
		m.warn(fmt.Sprintf("The match goes on, but its replay can't be saved: %v", err))
	}
}

// confirm is called by the session for each tick that has become final.
func (m *Match) confirm(at tick, inputs []rollback.Input) {
	j := &m.journal
	if j.over {
		return // ticks that were predicted past the end
	}
	j.last = at
	j.over = at == m.lastTick || m.world.Ring().At(at).Over()
	if at > j.length() {
		j.inputs = append(j.inputs, buttons(inputs))
	}
	if j.file != nil {
		j.file.Add(buttons(inputs))
	}
	if at%replay.CheckpointTicks == 0 {
		m.checkpoint(at)
	}
	if j.recap != nil {
		j.recap.Add(m.world, at)
	}
	if m.config.Observe != nil {
		m.config.Observe(m.world, at)
	}
}

func (m *Match) checkpoint(at tick) {
	j, sum := &m.journal, m.checksum(at)
	if index := int(at/replay.CheckpointTicks) - 1; index == len(j.checksums) {
		j.checksums = append(j.checksums, sum)
	} else if j.checksums[index] != sum && m.ending.desync == nil {
		m.ending.desync = &inquiry{tick: at}
	}
	if j.file != nil {
		j.file.Checkpoint(sum)
		m.warnOfRecording(j.file.Err())
	}
	if m.partner != nil && at > m.partner.base {
		send(m.partner.conn, &protocol.Checksum{Tick: at, Sum: sum})
	}
}

func (m *Match) checksum(at tick) uint64 { return m.world.Checksum(m.world.Ring().At(at)) }

// closeJournal finishes the replay file, and sums the match up.
func (m *Match) closeJournal(outcome replay.Outcome, reason string) *Result {
	j := &m.journal
	result := &Result{
		Setup: m.config.Setup, Outcome: outcome, Reason: reason,
		Ticks: j.last, Checksum: m.checksum(j.last), Recap: j.recap, Presses: j.presses(),
		Online: m.online, Net: m.stats,
	}
	result.Net.Ping = m.pings.median()
	result.Kills, result.Rewinds = m.world.Ring().At(j.last).Totals()
	m.world.Frame(j.last, &result.Last)
	if j.file != nil {
		m.warnOfRecording(j.file.Finish(replay.FooterOf(m.world, m.config.Setup.World.Rules, j.last, outcome)))
		result.ReplayPath = j.file.Path()
	}
	return result
}
