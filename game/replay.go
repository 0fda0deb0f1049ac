package game

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"syscall"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/menu"
	"backpaw/rewind"
)

// ReplayOptions holds what only [Replay] needs. Either of Inputs and GIF
// replaces the window.
type ReplayOptions struct {
	Inputs bool   `help:"Print the input log as JSON lines, one for each tick."`
	GIF    string `name:"gif" placeholder:"OUT" help:"Write a clip to this file."`
	From   string `placeholder:"T" help:"Where the clip or the log starts: a tick, or a time like 12s or 1:30."`
	To     string `placeholder:"T" help:"Where it ends; by default at the replay's end."`
	Width  int    `placeholder:"PIXELS" help:"The clip's width, from 160 to 1920; by default 640."`
}

// Replay shows a saved match, verifies it (headless), prints its inputs, or
// makes a clip of it. An empty path means the newest.
//
// A file that was cut short is played as far as it goes, with a warning. One
// whose bytes were changed is too, but then the damage is returned as an error.
func Replay(ctx context.Context, options Options, path string, task ReplayOptions) error {
	wanted, err := task.check()
	if err != nil {
		return err
	}
	out := options.output()
	base, err := options.roomOptions(out)
	if err == nil && path == "" {
		path, err = replay.Newest(base.Folders.Replays)
	}
	if err != nil {
		return err
	}
	if !options.Headless && !task.Inputs && task.GIF == "" {
		return showWindow(ctx, options, menu.Options{Base: base}, path)
	}

	saved, err := replay.Read(path)
	if err != nil {
		return err
	}
	switch wanted, err = wanted.within(saved); {
	case err != nil:
	case task.Inputs:
		err = printInputs(ctx, options.Stdout, saved, wanted)
	case task.GIF != "":
		err = exportClip(ctx, options, task, saved, wanted)
	default:
		err = verifyReplay(ctx, out, saved)
	}
	switch {
	case saved.Damage == nil:
	case saved.Damage.Cut() || err != nil:
		out.warn(fmt.Sprintf("%s: %v", path, saved.Damage))
	default:
		err = fmt.Errorf("%s is damaged: %w", path, saved.Damage)
	}
	return err
}

// tickRange is the ticks from first to last, both included.
type tickRange struct{ first, last rewind.Tick }

// check refuses flags that don't go together, and returns the ticks asked for.
func (task ReplayOptions) check() (tickRange, error) {
	wanted := tickRange{0, setup.MaxTicks}
	var err error
	switch {
	case task.Inputs && task.GIF != "":
		return wanted, misuse("--inputs", errors.New("it can't go with --gif; run one at a time"))
	case task.From+task.To != "" && !task.Inputs && task.GIF == "":
		return wanted, misuse("--from and --to", errors.New("they need --gif or --inputs"))
	case task.Width != 0:
		if err = checkClipWidth(task); err != nil {
			return wanted, misuse("--width", err)
		}
	}
	if task.From != "" {
		if wanted.first, err = replay.ParseTick(task.From); err != nil {
			return wanted, misuse("--from", err)
		}
	}
	if task.To != "" {
		if wanted.last, err = replay.ParseTick(task.To); err != nil {
			return wanted, misuse("--to", err)
		}
	}
	if wanted.last < wanted.first {
		return wanted, misuse("--to", fmt.Errorf("tick %d comes before --from, which is tick %d", wanted.last, wanted.first))
	}
	return wanted, nil
}

// within returns the part of the range that a replay has.
func (r tickRange) within(saved *replay.Replay) (tickRange, error) {
	last := saved.Ticks()
	if r.first > last {
		return r, misuse("--from", fmt.Errorf("the replay ends before then, at tick %d (%s)", last, replay.Clock(last)))
	}
	return tickRange{r.first, min(r.last, last)}, nil
}

func verifyReplay(ctx context.Context, out *output, saved *replay.Replay) error {
	end, err := replay.VerifyContext(ctx, saved)
	if _, mismatched := errors.AsType[*replay.Mismatch](err); err == nil || mismatched {
		out.summarise(summary{
			End: end.End.String(), Ticks: int(end.Ticks), Checksum: hexChecksum(end.Checksum),
			Kills: int(end.Kills), Rewinds: int(end.Rewinds), Replay: saved.Path,
		})
	}
	if err != nil {
		return fmt.Errorf("%s: %w", saved.Path, err)
	}
	return nil
}

// inputLine is one tick of the log, with an element for each seat.
type inputLine struct {
	Tick    rewind.Tick            `json:"tick"`
	Inputs  sim.Inputs             `json:"inputs"`
	Buttons [sim.MaxSeats][]string `json:"buttons"`
}

func printInputs(ctx context.Context, to io.Writer, saved *replay.Replay, wanted tickRange) error {
	if to == nil {
		return nil
	}
	buffered := bufio.NewWriter(to)
	lines := json.NewEncoder(buffered)
	for tick := max(wanted.first, 1); tick <= wanted.last && ctx.Err() == nil; tick++ {
		line := inputLine{Tick: tick, Inputs: saved.Inputs[tick-1]}
		for seat, held := range line.Inputs {
			line.Buttons[seat] = held.Names()
		}
		if lines.Encode(line) != nil {
			break // Flush returns the same error
		}
	}
	// A reader such as head may stop early, and that is no failure.
	if err := errors.Join(buffered.Flush(), context.Cause(ctx)); err != nil && !errors.Is(err, syscall.EPIPE) {
		return fmt.Errorf("can't print all of the inputs: %w", err)
	}
	return nil
}
