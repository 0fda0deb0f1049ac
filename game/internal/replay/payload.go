package replay

import (
	"errors"
	"math"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/wire"
	"backpaw/rewind"
)

// CheckpointTicks is the number of ticks between state checksums.
const CheckpointTicks = sim.TickRate

// Footer says how a match ended.
type Footer struct {
	End      Outcome
	Ticks    rewind.Tick
	Checksum uint64 // of the state at Ticks
	Kills    int32
	Rewinds  int32
	Wave     int32

	Verdict Verdict // zero under rules 1, whose files have none
}

// Verdict is what came of a match, for a list to show without simulating it.
type Verdict struct {
	Known  bool
	Score  int32
	Over   bool     // the rules ended the match
	Winner sim.Seat // of a versus match that is over; else Nobody

	WonTick rewind.Tick // at which a stage was cleared; else 0
}

// hasVerdict keeps a file of rules 1 as release 1.0 reads it.
func hasVerdict(rules sim.Rules) bool { return rules.Version > 1 }

// After the header, a record is a second of play or the footer. Both start
// with their kind, the inputs since the record before, and the checksum that
// those lead to.
const (
	secondKind, secondFields = 1, 3
	footerKind, footerFields = 2, 8
	verdictFields            = 3 // more, at the footer's end
	wonFields                = 1 // more again, if a stage was cleared
)

func encodeSecond(e *wire.Encoder, seats int, before sim.Inputs, inputs []sim.Inputs, checksum uint64) {
	e.Array(secondFields)
	e.Uint(secondKind)
	encodeChanges(e, seats, before, inputs)
	e.Uint(checksum)
}

func encodeFooter(e *wire.Encoder, seats int, before sim.Inputs, inputs []sim.Inputs, f Footer) {
	fields := footerFields
	if f.Verdict.Known {
		fields += verdictFields
	}
	if f.Verdict.WonTick > 0 {
		fields += wonFields
	}
	e.Array(fields)
	e.Uint(footerKind)
	encodeChanges(e, seats, before, inputs)
	e.Uint(f.Checksum)
	e.Text(f.End.String())
	for _, count := range []int32{int32(f.Ticks), f.Kills, f.Rewinds, f.Wave} {
		e.Int(int64(count))
	}
	if f.Verdict.Known {
		e.Int(int64(f.Verdict.Score))
		e.Bool(f.Verdict.Over)
		e.Int(int64(f.Verdict.Winner))
	}
	if f.Verdict.WonTick > 0 {
		e.Int(int64(f.Verdict.WonTick))
	}
}

// stretch is a decoded record of either kind.
type stretch struct {
	changes  changes
	checksum uint64
	footer   *Footer // nil for a second of play
}

func decodeStretch(d *wire.Decoder, rules sim.Rules) (stretch, error) {
	var s stretch
	fields, kind := d.Array(secondFields, footerFields+verdictFields+wonFields), d.Uint(footerKind)
	s.changes = decodeChanges(d, int(rules.Seats))
	s.checksum = d.Uint(math.MaxUint64)
	switch {
	case kind == footerKind && fields == footerFields:
		s.footer = decodeFooter(d, s.checksum)
	case kind == footerKind && fields >= footerFields+verdictFields:
		s.footer = decodeFooter(d, s.checksum)
		s.footer.Verdict = Verdict{
			Known: true, Score: int32(d.Int(0, math.MaxInt32)), Over: d.Bool(),
			Winner: sim.Seat(d.Int(int64(sim.Nobody), int64(rules.Players)-1)),
		}
		if fields > footerFields+verdictFields {
			s.footer.Verdict.WonTick = rewind.Tick(d.Int(1, int64(s.footer.Ticks)))
		}
	case kind != secondKind || fields != secondFields:
		d.Fail(errors.New("a record is neither a second of play nor a footer"))
	}
	return s, d.Finish()
}

func decodeFooter(d *wire.Decoder, checksum uint64) *Footer {
	return &Footer{
		End:      decodeOutcome(d),
		Ticks:    rewind.Tick(d.Int(0, int64(setup.MaxTicks))),
		Checksum: checksum,
		Kills:    int32(d.Int(0, math.MaxInt32)),
		Rewinds:  int32(d.Int(0, math.MaxInt32)),
		Wave:     int32(d.Int(0, math.MaxInt32)),
	}
}
