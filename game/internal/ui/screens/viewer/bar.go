package viewer

import (
	"fmt"
	"slices"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

const (
	// The bar is low enough to cover only the ground of most arenas.
	barHeight    = 76
	buttonHeight = 28

	lingerTime = 3 * time.Second // for which the bar stays after the last input
	fadeTime   = 200 * time.Millisecond
	flashTime  = 250 * time.Millisecond
)

// bar is the panel of controls, which gets out of the way during play.
type bar struct {
	docked  bool    // it stays, and the match is drawn above it
	room    float64 // that the match also leaves above it, when docked
	wokenAt time.Duration
	opacity float64

	given   command // the latest, whose button lights up
	givenAt time.Duration
}

func barPlace(c canvas.Canvas) canvas.Rect {
	return canvas.XYWH(12, c.Bounds().Bottom()-barHeight-4, canvas.Width-24, barHeight)
}

// hidesFloor reports whether an arena's ground is too thin for the bar to lie over.
func hidesFloor(arena *levels.Arena) bool {
	groundRows := (barHeight*arena.Height + canvas.Height - 1) / canvas.Height
	ground := arena.Cells[(arena.Height-groundRows)*arena.Width:]
	return slices.ContainsFunc(ground, func(cell levels.Cell) bool { return cell != levels.Solid })
}

// leaves returns the part of the screen that is for the match.
func (b *bar) leaves(c canvas.Canvas) canvas.Canvas {
	if !b.docked {
		return c
	}
	return widget.Above(c, barPlace(c).Y-4-b.room)
}

func (b *bar) wake(ui *widget.UI, needed bool) {
	if needed || ui.Nav.Pointed {
		b.wokenAt = ui.Clock
	}
	fade := float64(ui.Elapsed) / float64(fadeTime)
	if ui.Clock-b.wokenAt > lingerTime {
		fade = -fade
	}
	b.opacity = canvas.Clamp(b.opacity + fade)
}

func (b *bar) acknowledge(c command, clock time.Duration) {
	b.given, b.givenAt, b.wokenAt = c, clock, clock
}

// showBar draws the timeline and the buttons, and obeys a click on any.
func (v *Viewer) showBar(ui *widget.UI, c canvas.Canvas) {
	panel := barPlace(c)
	if !panel.Contains(ui.Pointer) && ui.Clicked(c.Bounds()) {
		v.obey(ui, playOrPause)
	}
	v.drawHairline(c.Fade(1 - v.bar.opacity))
	if v.bar.opacity == 0 {
		return
	}
	c = c.Fade(v.bar.opacity)
	c.Box(panel, 16, canvas.Ink.Alpha(0.9))
	c.Border(panel, 16, 2, canvas.Muted.Alpha(0.16))
	v.drawTimeline(c)

	row := buttonRow{v, ui, c, canvas.XYWH(panel.X+14, panel.Bottom()-buttonHeight-7, 0, buttonHeight)}
	row.word(leave, 72, "Leave", false)
	v.drawClock(c, canvas.Pt(row.next.X+8, row.next.Center().Y))
	row.next.X = panel.X + 356
	v.showTransport(&row)
	row.next.X = panel.Right() - 14 - 436
	row.word(clipIn, 34, "In", false)
	row.word(clipOut, 42, "Out", false)
	row.word(saveClip, 86, "Save clip", false)
	row.next.X += 14
	row.word(toggleButtons, 80, "Buttons", v.showButtons)
	turn := "Take over"
	if v.isSolution() {
		turn = "Your turn"
	}
	row.word(takeOver, 96, turn, false)
	row.word(help, 54, "Help", false)
	v.drawPreview(ui, c)
}

func (v *Viewer) showTransport(row *buttonRow) {
	p := &v.playhead
	row.icon(markBack, 38, -1, ">>|", false)
	row.icon(tickBack, 34, -1, "|>", false)
	for _, way := range []struct {
		command command
		facing  float64
	}{{playBackwards, -1}, {playForwards, 1}} {
		shape, on := ">", p.playing && p.backwards == (way.facing < 0)
		if on {
			shape = "| |"
		}
		row.icon(way.command, 48, way.facing, shape, on)
	}
	row.icon(tickOn, 34, 1, "|>", false)
	row.icon(markOn, 38, 1, ">>|", false)

	row.next.X += 14
	row.word(slower, 30, "−", false)
	speed := canvas.TextStyle{Size: widget.Small, Color: canvas.Gold, Align: canvas.Center}
	row.c.Text(fmt.Sprintf("%g×", p.speed()), row.take(58).Center(), speed)
	row.word(faster, 30, "+", false)
}

// drawClock shows the time and the tick. Their places don't depend on their
// digits, so that nothing jitters.
func (v *Viewer) drawClock(c canvas.Canvas, left canvas.Point) {
	p := &v.playhead
	length := replay.Clock(p.last)
	width := canvas.TextWidth(length, widget.Small)
	left.X += width
	c.Text(replay.Clock(p.tick()), left, canvas.TextStyle{Size: widget.Small, Color: canvas.Fur, Align: canvas.Right})
	c.Text(" / "+length, left, canvas.TextStyle{Size: widget.Small, Color: canvas.Muted})
	left.X += width + 36
	c.Text(fmt.Sprint("tick ", p.tick()), left, canvas.TextStyle{Size: 14, Color: canvas.Muted})
}
