package widget

import (
	"slices"
	"time"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/show/canvas"
	"backpaw/net/label"
)

const (
	maxNotices     = 3
	maxNoticeRunes = 400
)

type notice struct {
	lines    []string
	color    canvas.Color
	age, end time.Duration
}

// Tell shows a short message over whatever is on screen, long enough to read.
func (ui *UI) Tell(text string) { ui.notify(text, canvas.Green) }

// Warn is Tell for bad news.
func (ui *UI) Warn(text string) {
	ui.Cue(Refused)
	ui.notify(text, canvas.Red)
}

func (ui *UI) notify(text string, color canvas.Color) {
	shown := label.Clean(text, maxNoticeRunes)
	browser.Announce(shown)
	lines := canvas.Wrap(shown, Small, 590)
	ui.notices = slices.DeleteFunc(ui.notices, func(n notice) bool { return slices.Equal(n.lines, lines) })
	readingTime := 2*time.Second + time.Duration(len(text))*55*time.Millisecond
	ui.notices = append(ui.notices, notice{lines: lines, color: color, end: readingTime})
	ui.notices = ui.notices[max(0, len(ui.notices)-maxNotices):]
}

func (ui *UI) drawNotices(c canvas.Canvas) {
	const lineHeight, fade = 24, 200 * time.Millisecond
	// They stack up from a menu's footer. In a match they hang below the HUD and its card, above the fight.
	edge, direction := canvas.Height-8.0, -1.0
	if ui.form == nil {
		edge, direction = 176, 1
	}
	for i := range ui.notices {
		n := &ui.notices[i]
		n.age += min(ui.Elapsed, fade)
		shown := canvas.Clamp(float64(min(n.age, n.end-n.age)) / float64(fade))
		width := 0.0
		for _, line := range n.lines {
			width = max(width, canvas.TextWidth(line, Small))
		}
		height := float64(len(n.lines))*lineHeight + 20
		box := canvas.Around(canvas.Pt(canvas.Width/2, edge+direction*(height/2-16*(1-shown))), width+48, height)
		faded := c.Fade(shown)
		faded.Box(box, radius, canvas.Ink)
		faded.Border(box, radius, 2, n.color)
		for row, line := range n.lines {
			at := canvas.Pt(canvas.Width/2, box.Y+10+(float64(row)+0.5)*lineHeight)
			faded.Text(line, at, canvas.TextStyle{Size: Small, Color: canvas.Fur, Align: canvas.Center})
		}
		edge += direction * (height + 8) * shown
	}
	ui.notices = slices.DeleteFunc(ui.notices, func(n notice) bool { return n.age >= n.end })
}
