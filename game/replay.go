//go:build !js

package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/gif"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/ui/app"
	"backpaw/game/internal/ui/clip"
)

// ReplayOptions holds what only [Replay] needs. Any one of Inputs, States
// and GIF replaces the window.
type ReplayOptions struct {
	Inputs bool   `help:"Print the input log as JSON lines, one for each tick."`
	GIF    string `name:"gif" placeholder:"OUT" help:"Write a clip to this file."`
	From   string `placeholder:"T" help:"Where the clip, the inputs or the states start: a tick, or a time like 12s or 1:30."`
	To     string `placeholder:"T" help:"Where it ends; by default at the replay's end."`
	Width  int    `placeholder:"PIXELS" help:"The clip's width, from 160 to 1920; by default 640."`
	States bool   `help:"Print every body's place as JSON lines, one for each tick."`
}

// Replay shows a saved match, verifies it (headless), prints its inputs or its
// states, or makes a clip of it. An empty path means the newest.
//
// A file that was cut short is played as far as it goes, with a warning. One
// whose bytes were changed is too, but then the damage is returned as an error.
func Replay(ctx context.Context, options Options, path string, task ReplayOptions) error {
	wanted, err := task.check()
	if err != nil {
		return err
	}
	if options.Trace != "" {
		return misuse("--trace", errors.New("a replay has no lag to trace: --states prints its bodies"))
	}
	out := options.output()
	base, err := options.roomOptions(out)
	if err == nil && path == "" {
		path, err = replay.Newest(base.Folders.Replays)
	}
	if err != nil {
		return err
	}
	if !options.Headless && len(task.exports()) == 0 {
		return showWindow(ctx, options, app.Options{Base: base}, path)
	}

	saved, err := replay.Read(path)
	if err != nil {
		return err
	}
	switch wanted, err = within(saved, wanted); {
	case err != nil:
	case task.Inputs:
		err = printInputs(ctx, options.Stdout, saved, wanted)
	case task.States:
		err = printStates(ctx, options.Stdout, saved, wanted)
	case task.GIF != "":
		typeset.UseSystemFonts(base.Folders.Cache)
		err = exportClip(ctx, options, task.GIF, clip.Clip{Replay: saved, Span: wanted, Width: cmp.Or(task.Width, gif.DefaultWidth)})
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

// exports returns the flags given that each replace the window.
func (task ReplayOptions) exports() (flags []string) {
	if task.Inputs {
		flags = append(flags, "--inputs")
	}
	if task.States {
		flags = append(flags, "--states")
	}
	if task.GIF != "" {
		flags = append(flags, "--gif")
	}
	return flags
}

// check refuses flags that don't go together, and returns the ticks asked for.
func (task ReplayOptions) check() (replay.Span, error) {
	wanted := replay.Span{Last: setup.MaxTicks}
	var err error
	switch exports := task.exports(); {
	case len(exports) > 1:
		return wanted, misuse(exports[0], fmt.Errorf("it can't go with %s; run one at a time", exports[1]))
	case task.From+task.To != "" && len(exports) == 0:
		return wanted, misuse("--from and --to", errors.New("they need --gif, --inputs or --states"))
	case task.Width != 0:
		if err = checkClipWidth(task); err != nil {
			return wanted, misuse("--width", err)
		}
	}
	if task.From != "" {
		if wanted.First, err = replay.ParseTick(task.From); err != nil {
			return wanted, misuse("--from", err)
		}
	}
	if task.To != "" {
		if wanted.Last, err = replay.ParseTick(task.To); err != nil {
			return wanted, misuse("--to", err)
		}
	}
	if wanted.Last < wanted.First {
		return wanted, misuse("--to", fmt.Errorf("tick %d comes before --from, which is tick %d", wanted.Last, wanted.First))
	}
	return wanted, nil
}

// within returns the part of a span that a replay has.
func within(saved *replay.Replay, span replay.Span) (replay.Span, error) {
	last := saved.Ticks()
	if span.First > last {
		return span, misuse("--from", fmt.Errorf("the replay ends before then, at tick %d (%s)", last, replay.Clock(last)))
	}
	return replay.Span{First: span.First, Last: min(span.Last, last)}, nil
}

func verifyReplay(ctx context.Context, out *output, saved *replay.Replay) error {
	var last sim.Frame
	end, err := replay.VerifyContext(ctx, saved, &last)
	if _, mismatched := errors.AsType[*replay.Mismatch](err); err == nil || mismatched {
		out.summarise(summaryOf(saved.Setup, &last, end.End, end.Checksum, saved.Path))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", saved.Path, err)
	}
	return nil
}
