package widget

import "backpaw/game/internal/show/canvas"

// Tabs is a [Form.Choice] among few options, all in view. Its label isn't drawn.
func (f *Form) Tabs(place canvas.Rect, label string, options []string, index *int) bool {
	before, clicked := *index, f.ui.Nav.Mouse.Clicked
	state := f.add(place, label, true)
	inner := place.Inset(outline)
	width := inner.W / float64(len(options))
	step := f.sideways(state)
	switch {
	case state.Chosen && clicked:
		*index = min(int((f.ui.Pointer.X-inner.X)/width), len(options)-1)
	case state.Chosen:
		step = 1
	}
	*index = (*index + step + len(options)) % len(options)

	f.c.Box(place, radius, canvas.Ink)
	f.c.Border(place, radius, 2, canvas.Gold.Alpha(state.Glow))
	for i, option := range options {
		tab, color := canvas.XYWH(inner.X+width*float64(i), inner.Y, width, inner.H), canvas.Muted.Alpha(0.75)
		if i == *index {
			tab, color = Face(f.c, tab.Inset(-outline), state)
		}
		f.c.Text(option, tab.Center(), canvas.TextStyle{Size: 20, Color: color, Align: canvas.Center, MaxWidth: width - 12})
	}
	if *index != before {
		f.ui.Cue(Moved)
	}
	return *index != before
}
