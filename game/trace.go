package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"sync"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/store"
	"backpaw/levels"
)

// trace writes the bodies as they are drawn. A window's rooms share it, and one may outlive the start of the next.
type trace struct {
	mu   sync.Mutex
	file io.WriteCloser
	err  error
	warn func(string)
}

// traced runs play with the trace that the options ask for, if any. Only a match
// at full speed waits for the file: any other has a clock to keep.
func (o *Options) traced(base room.Options, atFullSpeed bool, play func(room.Options) error) error {
	if o.Trace == "" {
		return play(base)
	}
	if o.Trace == "-" {
		return misuse("--trace", errors.New("standard output has the result: name a file or a named pipe"))
	}
	if err := cmp.Or(o.checkTrace("--record", o.Record), o.checkTrace("--level", o.Level), o.checkTrace("--stage", o.Stage)); err != nil {
		return err
	}
	file, err := store.Stream(o.Trace, o.fileFlags())
	if err != nil {
		return unwritable("trace", o.Trace, err)
	}
	t := &trace{file: file, warn: o.output().warn}
	if !atFullSpeed {
		t.file = store.NewSpool(file)
	}
	base.Hooks.Drawn = t.follow
	err = play(base)
	if lost := t.close(); err == nil && lost != nil {
		return fmt.Errorf("the trace %s is cut short: %w", o.Trace, lost)
	}
	return err
}

// checkTrace refuses a trace that would take the place of another flag's file, which need not exist yet.
func (o *Options) checkTrace(flag, path string) error {
	sameName := filepath.Base(o.Trace) == filepath.Base(path) && store.SameFile(filepath.Dir(o.Trace), filepath.Dir(path))
	if o.Trace != "" && (sameName || store.SameFile(o.Trace, path)) {
		return misuse("--trace", fmt.Errorf("that is the file of %s; name another", flag))
	}
	return nil
}

// follow returns what takes each frame of one match, as its tick ends.
func (t *trace) follow(arena *levels.Arena) func(*sim.Frame) {
	placer := view.NewPlacer(arena)
	return func(frame *sim.Frame) {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.err != nil {
			return
		}
		placer.Follow(&view.Scene{Frame: frame, Blend: 1}, 1.0/sim.TickRate)
		if t.err = store.Cause(json.NewEncoder(t.file).Encode(bodiesOf(frame, placer.Place))); isLoss(t.err) {
			t.warn(fmt.Sprintf("The match goes on, but its trace stops at tick %d: %v", frame.Tick, t.err))
		}
	}
}

func (t *trace) close() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := store.Cause(cmp.Or(t.err, t.file.Close()))
	if t.err = fs.ErrClosed; !isLoss(err) {
		return nil
	}
	return err
}
