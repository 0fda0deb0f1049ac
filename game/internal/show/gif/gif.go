// Package gif writes a stretch of a match as an animated GIF. It needs no
// display, and its memory doesn't grow with the clip's length.
package gif

import (
	"cmp"
	"errors"
	"io"
	"time"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/levels"
)

// The widths of a clip, in pixels. Its shape is 16:9.
const (
	DefaultWidth = 640
	MinWidth     = 160
	MaxWidth     = 1920
)

// ticksPerPicture gives 30 pictures a second: GIF players slow down anything above 50.
const ticksPerPicture = 2

// Options say how a clip looks.
type Options struct {
	Names [sim.MaxSeats]string
	Width int // 0 for DefaultWidth; kept between MinWidth and MaxWidth
}

// Writer makes a clip from ticks, one at a time.
type Writer struct {
	out     io.Writer
	arena   *levels.Arena
	view    *view.View
	picture *canvas.Picture
	scene   view.Scene
	gif     *encoder // nil until the first tick
	ticks   int
}

// NewWriter returns a writer of a clip that is played in an arena.
func NewWriter(out io.Writer, arena *levels.Arena, options Options) *Writer {
	width := min(max(cmp.Or(options.Width, DefaultWidth), MinWidth), MaxWidth)
	return &Writer{
		out: out, arena: arena, view: view.New(arena),
		picture: canvas.NewPicture(width, width*canvas.Height/canvas.Width),
		scene: view.Scene{
			Names: options.Names, Blend: 1, Elapsed: ticksPerPicture * time.Second / sim.TickRate,
			Options: view.Options{Calm: true}, // a shake changes every pixel, which a GIF pays for dearly
		},
	}
}

// Add takes the next tick and its events. It keeps neither.
func (w *Writer) Add(frame *sim.Frame, events []sim.Event) error {
	if w.gif == nil {
		w.gif = newEncoder(w.out, w.picture.Image.Rect, choosePalette(w.arena, frame))
	}
	tick := w.ticks
	w.ticks++
	if w.scene.Events = append(w.scene.Events, events...); tick%ticksPerPicture != 0 {
		return nil
	}
	w.scene.Frame = frame
	w.picture.Draw(func(c canvas.Canvas) { w.view.Draw(c, w.scene) })
	w.scene.Frame, w.scene.Events = nil, w.scene.Events[:0]
	browser.Yield()

	// Delays are whole hundredths of a second, so they vary to keep true time.
	hundredths := func(tick int) int { return (100*tick + sim.TickRate/2) / sim.TickRate }
	return w.gif.add(w.picture.Image, hundredths(tick+ticksPerPicture)-hundredths(tick))
}

// Close ends the clip. It doesn't close the underlying writer.
func (w *Writer) Close() error {
	if w.gif == nil {
		return errors.New("a clip needs at least one tick")
	}
	return w.gif.close()
}
