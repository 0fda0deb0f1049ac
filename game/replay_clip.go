package game

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/gif"
	"backpaw/rewind"
)

func checkClipWidth(task ReplayOptions) error {
	if task.GIF == "" {
		return errors.New("it needs --gif")
	}
	if task.Width < gif.MinWidth || task.Width > gif.MaxWidth {
		return fmt.Errorf("%d is not from %d to %d", task.Width, gif.MinWidth, gif.MaxWidth)
	}
	return nil
}

func exportClip(ctx context.Context, options Options, task ReplayOptions, saved *replay.Replay, wanted tickRange) error {
	if isSameFile(task.GIF, saved.Path) {
		return misuse("--gif", errors.New("that is the replay itself; name another file"))
	}
	stderr := cmp.Or(options.Stderr, io.Discard)
	err := writeWhole(task.GIF, options.Force, func(file io.Writer) error {
		bar := progressbar.NewOptions(int(wanted.last-wanted.first)+1, progressbar.OptionSetWriter(stderr),
			progressbar.OptionSetDescription("Drawing the clip"), progressbar.OptionThrottle(200*time.Millisecond))
		defer fmt.Fprintln(stderr)
		return drawClip(ctx, file, saved, wanted, task.Width, func() { _ = bar.Add(1) }) // a lost bar is no reason to stop
	})
	if err != nil {
		return fmt.Errorf("can't write the clip %s: %w", task.GIF, err)
	}
	out := options.output()
	out.say(fmt.Sprintf("Clip: %s, from %s to %s", task.GIF, replay.Clock(wanted.first), replay.Clock(wanted.last)))
	emit(out, struct {
		GIF  string      `json:"gif"`
		From rewind.Tick `json:"from"`
		To   rewind.Tick `json:"to"`
	}{task.GIF, wanted.first, wanted.last})
	return nil
}

func drawClip(ctx context.Context, file io.Writer, saved *replay.Replay, wanted tickRange, width int, drawn func()) error {
	look := gif.Options{Width: width}
	copy(look.Names[:], saved.Setup.Players())
	writer := gif.NewWriter(file, saved.Setup.World.Arena, look)
	err := wanted.show(ctx, saved, func(frame *sim.Frame, events []sim.Event) error {
		defer drawn()
		return writer.Add(frame, events)
	})
	if err != nil {
		return err
	}
	return writer.Close()
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// writeWhole makes a file that is either complete or not there. A file that is
// to be replaced stays as it is until the new one is ready.
func writeWhole(path string, replace bool, write func(io.Writer) error) error {
	const create = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := os.OpenFile(path, create, 0o644)
	if errors.Is(err, fs.ErrExist) {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			return errors.New("something other than a file has that name")
		}
		if !replace {
			return errors.New("it already exists; add --force to replace it")
		}
		file, err = os.OpenFile(fmt.Sprintf("%s.%d.part", path, os.Getpid()), create, 0o644)
	}
	if err != nil {
		return errors.Unwrap(err) // the cause, without the path
	}
	buffered := bufio.NewWriter(file)
	err = cmp.Or(write(buffered), buffered.Flush(), file.Close())
	if err == nil && file.Name() != path {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error says more
	}
	return err
}
