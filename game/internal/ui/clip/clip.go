// Package clip makes a GIF of part of a replay, for the viewer and for the command line.
package clip

import (
	"context"
	"io"
	"math"

	"github.com/dustin/go-humanize"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/gif"
	"backpaw/game/internal/show/typeset"
)

// Size is a number of bytes.
type Size uint64

// Limit is the largest estimate that is drawn without being forced.
var Limit = limit()

func limit() Size {
	if browser.InPage { // which holds all of a clip in memory
		return 100e6
	}
	return 500e6
}

func (s Size) String() string { return humanize.Bytes(uint64(s)) }

// Clip is part of a replay, at a width in pixels.
type Clip struct {
	Replay *replay.Replay
	replay.Span
	Width int
}

// Estimate guesses the file's size. A calm match may take a third as much, and a horde twice.
func (c Clip) Estimate() Size {
	const (
		bytesPerSecond = 500e3 // at the default width
		growth         = 1.5   // less than the area's, since larger pictures have longer runs
	)
	seconds := float64(c.Ticks()) / sim.TickRate
	return Size(seconds * bytesPerSecond * math.Pow(float64(c.Width)/gif.DefaultWidth, growth))
}

// Write draws the clip, and calls drawn after each of its ticks.
func (c Clip) Write(ctx context.Context, file io.Writer, drawn func()) error {
	look := gif.Options{Width: c.Width}
	copy(look.Names[:], c.Replay.Setup.Players())
	typeset.Await(look.Names[:]...)
	writer := gif.NewWriter(file, c.Replay.Setup.World.Arena, look)
	err := c.Replay.Frames(ctx, c.Span, func(frame *sim.Frame, events []sim.Event) error {
		defer drawn()
		return writer.Add(frame, events)
	})
	if err != nil {
		return err
	}
	return writer.Close()
}
