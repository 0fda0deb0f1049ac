package replay

import (
	"errors"
	"fmt"
	"io"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/net/wire"
	"backpaw/rewind"
)

// Replay is all that could be read from a file.
type Replay struct {
	Path      string
	Setup     setup.Match
	Inputs    []sim.Inputs // Inputs[t-1] produces tick t
	Checksums []uint64     // Checksums[i] is of tick (i+1) * CheckpointTicks
	Footer    *Footer      // nil if the damage comes before it
	Damage    *Damage      // nil if the file is whole
}

// Ticks returns the last tick that can be played.
func (r *Replay) Ticks() rewind.Tick { return rewind.Tick(len(r.Inputs)) }

// Damage is the place where a file stops being readable.
type Damage struct {
	Offset int64       // of the first record that can't be used
	Tick   rewind.Tick // the last before it
	Cause  error
}

func (d *Damage) Error() string {
	return fmt.Sprintf("the replay stops at tick %d (%s), byte %d: %v", d.Tick, Clock(d.Tick), d.Offset, d.Cause)
}

func (d *Damage) Unwrap() error { return d.Cause }

// Cut reports whether the file merely ends early, as when the game is killed.
// Otherwise its bytes have been changed.
func (d *Damage) Cut() bool { return errors.Is(d.Cause, errCut) || errors.Is(d.Cause, errNoFooter) }

var errNoFooter = errors.New("the recording was never finished")

// Read loads the replay at path. A file with a sound header is no error,
// however little follows: see [Replay.Damage].
func Read(path string) (*Replay, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, fmt.Errorf("can't open the replay %s: %w", path, err)
	}
	defer file.Close()
	return Decode(file, path)
}

// Decode is [Read] for a file that is already open.
func Decode(src io.Reader, path string) (*Replay, error) {
	records, header, err := readHeader(src)
	if err != nil {
		return nil, fmt.Errorf("can't open the replay %s: %w", path, store.Cause(err))
	}
	r := &Replay{Path: path, Setup: header}
	if err := r.readPlay(records); err != nil {
		r.Damage = &Damage{Offset: records.start, Tick: r.Ticks(), Cause: store.Cause(err)}
	}
	return r, nil
}

func readHeader(src io.Reader) (*recordReader, setup.Match, error) {
	records, err := newRecordReader(src)
	if err != nil {
		return nil, setup.Match{}, err
	}
	payload, err := records.next()
	if errors.Is(err, io.EOF) {
		err = errCut
	}
	if err != nil {
		return nil, setup.Match{}, fmt.Errorf("its header, at byte %d, is damaged: %w", records.start, err)
	}
	d := wire.NewDecoder(payload)
	header, _ := setup.Decode(d) // its error is the decoder's
	err = d.Finish()
	if newer, ok := errors.AsType[*setup.NewerRulesError](err); ok {
		return nil, header, fmt.Errorf("%w (%w)", ErrNewer, newer)
	} else if err != nil {
		return nil, header, fmt.Errorf("the match's header: %w", err)
	}
	return records, header, nil
}

func (r *Replay) readPlay(records *recordReader) error {
	var d wire.Decoder
	for r.Footer == nil {
		payload, err := records.next()
		if errors.Is(err, io.EOF) {
			return errNoFooter
		}
		if err != nil {
			return err
		}
		browser.Yield()
		d.Reset(payload)
		s, err := decodeStretch(&d, r.Setup.World.Rules)
		if err == nil {
			err = r.extend(&s)
		}
		if err != nil {
			return err
		}
	}
	if _, err := records.next(); !errors.Is(err, io.EOF) {
		return errors.New("there is more after the footer")
	}
	return nil
}

func (r *Replay) extend(s *stretch) error {
	ticks := CheckpointTicks
	switch {
	case s.footer != nil:
		ticks = int(s.footer.Ticks - r.Ticks())
		if ticks < 0 || ticks > CheckpointTicks {
			return footerMisplaced(s.footer.Ticks, r.Ticks())
		}
	case r.Ticks() == setup.MaxTicks:
		return errTooLong
	default:
		r.Checksums = append(r.Checksums, s.checksum)
	}
	r.Inputs, r.Footer = s.changes.appendTo(r.Inputs, ticks), s.footer
	return nil
}
