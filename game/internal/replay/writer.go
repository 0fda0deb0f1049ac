package replay

import (
	"errors"
	"fmt"

	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/net/wire"
	"backpaw/rewind"
)

// Writer appends a match to a replay file as it is played. It never waits for
// the disk until [Writer.Finish], and an error only ends the recording: what
// was written before it still plays.
type Writer struct {
	path     string
	spool    *store.Spool
	finished bool

	seats     int
	ticks     rewind.Tick
	held      sim.Inputs   // at the last checkpoint
	unwritten []sim.Inputs // since then

	payload wire.Encoder
	records recordWriter
	framed  []byte
}

// newWriter returns a writer that has no file yet, and the bytes with which its file starts.
func newWriter(header setup.Match) (w *Writer, start []byte) {
	w = &Writer{seats: int(header.World.Rules.Seats), unwritten: make([]sim.Inputs, 0, CheckpointTicks)}
	header.Encode(&w.payload)
	defer w.payload.Reset()
	return w, w.records.append(appendPreamble(nil), w.payload.Data())
}

// Path returns the file's path.
func (w *Writer) Path() string { return w.path }

// Err returns the error that ended the recording, if one has.
func (w *Writer) Err() error {
	if err := w.spool.Err(); err != nil {
		return fmt.Errorf("%s: %w", w.path, store.Cause(err))
	}
	return nil
}

// Add records the inputs of the next confirmed tick, starting with tick 1.
func (w *Writer) Add(inputs sim.Inputs) {
	switch {
	case w.ticks == setup.MaxTicks:
		w.spool.Fail(errTooLong)
	case len(w.unwritten) == CheckpointTicks:
		w.spool.Fail(fmt.Errorf("tick %d got no checkpoint", w.ticks))
	default:
		w.unwritten = append(w.unwritten, inputs)
		w.ticks++
	}
}

// Checkpoint records the state checksum of the tick just added, and sends that
// second to the disk. It must follow every [CheckpointTicks]th Add.
func (w *Writer) Checkpoint(checksum uint64) {
	if len(w.unwritten) != CheckpointTicks {
		w.spool.Fail(fmt.Errorf("tick %d is no time for a checkpoint", w.ticks))
		return
	}
	encodeSecond(&w.payload, w.seats, w.held, w.unwritten, checksum)
	w.held = w.unwritten[CheckpointTicks-1]
	w.flush()
}

// Finish writes the footer, which must be for the last tick added, and closes
// the file. It returns [Writer.Err]. Later calls do nothing more.
func (w *Writer) Finish(footer Footer) error {
	if w.finished {
		return w.Err()
	}
	if footer.End == Truncated {
		w.spool.Fail(noEnd(footer.End.String()))
	}
	if footer.Ticks != w.ticks {
		w.spool.Fail(footerMisplaced(footer.Ticks, w.ticks))
	}
	encodeFooter(&w.payload, w.seats, w.held, w.unwritten, footer)
	w.flush()
	w.finished = true
	_ = w.spool.Close() // Err has the error
	return w.Err()
}

// flush writes the payload as one record.
func (w *Writer) flush() {
	if !w.finished {
		w.framed = w.records.append(w.framed[:0], w.payload.Data())
		_, _ = w.spool.Write(w.framed) // Err has the error
	}
	w.payload.Reset()
	w.unwritten = w.unwritten[:0]
}

var errTooLong = errors.New("a replay holds at most 24 hours")

func footerMisplaced(footerTicks, inputTicks rewind.Tick) error {
	return fmt.Errorf("the footer is for tick %d, but the inputs end at tick %d", footerTicks, inputTicks)
}
