// Package viewer is the screen on which a replay is watched, scrubbed,
// reversed, clipped and taken over.
//
// Keys, pads and the bar's buttons all give the same commands (commands.go).
// These move a playhead, which is only a wish; a projector then seeks to it, and
// the picture follows as fast as it can.
package viewer

import (
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/seek"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

// Options joins a viewer to the rest of the game. All must be set, but for TakeOver.
type Options struct {
	View  view.Options
	Sound *sound.Player
	// ClipFolder is where clips are saved.
	ClipFolder string
	// Exit is called when the player leaves.
	Exit func()
	// TakeOver is called to play on in a seat, after these inputs. Without it,
	// the replay is a stage's solution, shown in the middle of a try.
	TakeOver func(matchSetup setup.Match, inputs []sim.Inputs, seat sim.Seat)
}

// Viewer is a [widget.Screen] that shows one replay.
type Viewer struct {
	replay  *replay.Replay
	options Options
	names   [sim.MaxSeats]string

	index     *seek.Index
	progress  seek.Progress // as of this frame
	playhead  playhead
	projector projector
	selection selection
	clipSize  int

	view        *view.View
	showButtons bool
	bar         bar
	timeline    timeline
	dialog      widget.Screen // shown over the rest, and given all input; or nil
	age         time.Duration
}

// New returns a viewer that plays a replay from its start, and indexes it in
// the background. It must be closed.
func New(r *replay.Replay, options Options) (*Viewer, error) {
	index, cursor, err := seek.Start(r)
	if err != nil {
		return nil, err
	}
	arena := r.Setup.World.Arena
	v := &Viewer{
		replay: r, options: options, index: index, clipSize: usualClipSize,
		playhead:  playhead{last: r.Ticks(), playing: true},
		projector: newProjector(index, cursor),
		view:      view.New(arena),
		bar:       bar{docked: hidesFloor(arena)},
		timeline:  timeline{preview: view.New(arena)},
	}
	if v.isSolution() {
		v.bar = bar{docked: true, room: pressesHeight + 4}
	}
	copy(v.names[:], r.Setup.Players())
	return v, nil
}

// Close stops the indexing, and any clip that is being drawn.
func (v *Viewer) Close() {
	v.index.Close()
	if dialog, ok := v.dialog.(*clipDialog); ok {
		dialog.stop()
	}
}

// Title implements [widget.Screen].
func (v *Viewer) Title() string {
	if v.isSolution() {
		return "Solution"
	}
	return "Replay"
}

func (v *Viewer) isSolution() bool { return v.options.TakeOver == nil }

// Show implements [widget.Screen].
func (v *Viewer) Show(ui *widget.UI, c canvas.Canvas) {
	v.age += ui.Elapsed
	if v.progress = v.index.Progress(); v.progress.Err != nil {
		v.playhead.endAt(v.progress.Ticks)
	}
	inUse := v.timeline.dragging || v.timeline.points(ui, barPlace(c))
	v.bar.wake(ui, inUse || v.bar.docked || !v.playhead.playing || v.age < openingTime-lingerTime)

	// The dialog's opening key must not also act inside it, so it starts next frame.
	dialog := v.dialog
	if dialog == nil {
		v.obey(ui, pressedCommand(ui))
		v.timeline.operate(ui, timelinePlace(c), &v.playhead)
	}
	v.showMatch(ui, v.bar.leaves(c), dialog == nil && !v.timeline.dragging)
	if dialog != nil {
		c.Box(c.Bounds(), 0, canvas.Ink.Alpha(0.6))
		dialog.Show(ui, c)
		return
	}
	if v.isSolution() {
		v.drawPresses(c)
	}
	v.drawCaption(ui, c)
	v.showBar(ui, c)
}

// showMatch moves time on, and draws and sounds the tick that it comes to.
func (v *Viewer) showMatch(ui *widget.UI, c canvas.Canvas, running bool) {
	p := &v.projector
	if running && p.isAt(v.playhead.tick()) {
		v.playhead.advance(ui.Elapsed)
	}
	before := p.frame.Tick
	if jumped := p.show(v.playhead.tick()); jumped {
		v.view.Reset()
	}

	scene := view.Scene{
		Frame: &p.frame, Events: p.events, Blend: 1,
		Names: v.names, Options: v.options.View, ShowButtons: v.showButtons,
	}
	v.options.Sound.SetMusic(v.replay.Setup.World.Arena.Theme)
	switch {
	case running && v.playhead.playing && p.isAt(v.playhead.tick()):
		scene.Blend, scene.Elapsed = v.playhead.blend(), time.Duration(float64(ui.Elapsed)*v.playhead.speed())
		v.options.Sound.Follow(&p.frame)
		if v.playhead.speed() <= fastestAudible {
			v.options.Sound.Play(p.events, int(v.replay.Setup.World.Arena.Width*levels.TileSize))
		}
	case p.frame.Tick != before:
		scene.Elapsed = time.Second / sim.TickRate
	}
	v.view.Draw(c, scene)
}

// fastestAudible is the speed above which effects would be a mere rattle.
const fastestAudible = 2
