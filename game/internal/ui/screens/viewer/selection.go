package viewer

import (
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

// usualClipTicks is a clip's length until both of its ends are marked.
const usualClipTicks = 10 * sim.TickRate

// selection is the part of the replay that is marked for a clip. One mark is
// enough to make it whole, and a mark that passes the other takes that along.
type selection struct {
	replay.Span
	marked bool
}

func (s *selection) startAt(tick, last rewind.Tick) {
	if tick == last { // nothing follows
		tick = max(last-usualClipTicks, 0)
	}
	if !s.marked || s.Last <= tick {
		s.Last = min(tick+usualClipTicks, last)
	}
	s.First, s.marked = tick, true
}

// endAt reports whether it changed anything.
func (s *selection) endAt(tick, last rewind.Tick) bool {
	before := *s
	if tick == 0 { // nothing came before
		tick = min(usualClipTicks, last)
	}
	if !s.marked || s.First >= tick {
		s.First = max(tick-usualClipTicks, 0)
	}
	s.Last, s.marked = tick, true
	return *s != before
}

func (s *selection) String() string { return replay.Clock(s.First) + " to " + replay.Clock(s.Last) }

func (v *Viewer) drawSelection(c canvas.Canvas, strip canvas.Rect) {
	if !v.selection.marked {
		return
	}
	from, to := xOf(v.selection.First, strip, &v.playhead), xOf(min(v.selection.Last, v.playhead.last), strip, &v.playhead)
	band := canvas.XYWH(from, strip.Y, to-from, strip.H).Inset(-4)
	c.Box(band, 5, canvas.Green.Alpha(0.25))
	c.Border(band, 5, 3, canvas.Green)
}
