//go:build !js

package game

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// inputLine is one tick of the log, with an element for each seat. It is also a line of a script.
type inputLine struct {
	Tick    rewind.Tick   `json:"tick"`
	Inputs  []sim.Buttons `json:"inputs"`
	Buttons [][]string    `json:"buttons"`
}

func printInputs(ctx context.Context, to io.Writer, saved *replay.Replay, wanted replay.Span) error {
	return printLines(to, "inputs", func(lines *json.Encoder) error {
		for tick := max(wanted.First, 1); tick <= wanted.Last; tick++ {
			line := inputLine{Tick: tick, Inputs: saved.Inputs[tick-1][:saved.Setup.World.Rules.Seats]}
			for _, held := range line.Inputs {
				line.Buttons = append(line.Buttons, held.Names())
			}
			if err := cmp.Or(context.Cause(ctx), lines.Encode(line)); err != nil {
				return err
			}
		}
		return nil
	})
}

func printStates(ctx context.Context, to io.Writer, saved *replay.Replay, wanted replay.Span) error {
	return printLines(to, "states", func(lines *json.Encoder) error {
		return saved.Frames(ctx, wanted, func(frame *sim.Frame, _ []sim.Event) error { return lines.Encode(bodiesOf(frame, asSimulated)) })
	})
}

func printLines(to io.Writer, what string, write func(*json.Encoder) error) error {
	buffered := bufio.NewWriter(cmp.Or(to, io.Discard))
	if err := cmp.Or(write(json.NewEncoder(buffered)), buffered.Flush()); isLoss(err) {
		return fmt.Errorf("can't print all of the %s: %w", what, err)
	}
	return nil
}
