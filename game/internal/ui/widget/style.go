package widget

import (
	"math"
	"time"

	"backpaw/game/internal/show/canvas"
)

// The sizes of text.
const (
	Small  = 17
	Normal = 22
	Large  = 30
	Huge   = 46
)

const (
	radius  = 14
	outline = 3
	padding = 20
)

// Rows hands out places, one under another.
type Rows struct {
	Place canvas.Rect // the next
	Gap   float64
}

// Next returns the next place.
func (r *Rows) Next() canvas.Rect {
	place := r.Place
	r.Place.Y += place.H + r.Gap
	return place
}

// Column returns the i-th of n equal parts of r, side by side.
func Column(r canvas.Rect, i, n int) canvas.Rect {
	const gap = 12
	r.W = (r.W - gap*float64(n-1)) / float64(n)
	r.X += float64(i) * (r.W + gap)
	return r
}

// Panel draws a dark card to put text on.
func Panel(c canvas.Canvas, r canvas.Rect) {
	c.Box(r, 22, canvas.Ink.Mix(canvas.Night, 0.4).Alpha(0.93))
	c.Border(r, 22, 2, canvas.Muted.Alpha(0.16))
}

// Heading draws a page's name at the top of the stage.
func Heading(c canvas.Canvas, text string) {
	Centered(c, text, canvas.Pt(canvas.Width/2, 62), Huge, canvas.Fur)
}

// Centered draws one outlined line of text around a point.
func Centered(c canvas.Canvas, text string, at canvas.Point, size float64, color canvas.Color) {
	c.Text(text, at, canvas.TextStyle{Size: size, Color: color, Align: canvas.Center, Outlined: true, MaxWidth: canvas.Width - 80})
}

// Paragraph draws as much of a text as fits in r, wrapped, and returns the y
// beneath it.
func Paragraph(c canvas.Canvas, text string, r canvas.Rect, style canvas.TextStyle) float64 {
	lineHeight := style.Size * 1.4
	at := canvas.Pt(r.X+r.W*float64(style.Align)/2, r.Y)
	for _, line := range canvas.Wrap(text, style.Size, r.W) {
		if at.Y+lineHeight > r.Bottom()+1 {
			break
		}
		c.Text(line, canvas.Pt(at.X, at.Y+lineHeight/2), style)
		at.Y += lineHeight
	}
	return at.Y
}

// Face draws the raised slab of a button, gold as far as it has the focus. It
// returns where its top is, and the colour for what is written on it.
func Face(c canvas.Canvas, r canvas.Rect, state State) (top canvas.Rect, text canvas.Color) {
	const lip = 5
	fill := canvas.Rock.Mix(canvas.Gold, state.Glow)
	r = r.Inset(-2 * state.Glow)
	c.Box(r, radius, canvas.Ink)
	top = r.Inset(outline)
	c.Box(top, radius-outline, fill.Mix(canvas.Ink, 0.35))
	top.H -= lip
	c.Box(top, radius-outline, fill)
	if state.Glow > 0.5 {
		return top, canvas.Ink
	}
	return top, canvas.Fur
}

// KeycapWidth returns the width of the keycap for a label.
func KeycapWidth(text string) float64 { return max(28, canvas.TextWidth(text, 15)+16) }

// Keycap draws a key or a pad's button with its left edge at a point, and
// returns its width.
func Keycap(c canvas.Canvas, text string, left canvas.Point) float64 {
	key := canvas.XYWH(left.X, left.Y-14, KeycapWidth(text), 28)
	c.Box(key.Inset(-2), 9, canvas.Ink)
	c.Box(key, 7, canvas.Muted)
	key.H -= 4
	c.Box(key, 7, canvas.Fur)
	c.Text(text, key.Center(), canvas.TextStyle{Size: 15, Color: canvas.Ink, Align: canvas.Center})
	return key.W
}

// Hint is a caption with the keys that do it.
type Hint struct {
	Keys    []string
	Caption string
}

// Width returns how much room the hint takes.
func (h Hint) Width() float64 {
	width := canvas.TextWidth(h.Caption, Small) + 4
	for _, key := range h.Keys {
		width += KeycapWidth(key) + 6
	}
	return width
}

// Draw draws the hint with its left edge at a point.
func (h Hint) Draw(c canvas.Canvas, left canvas.Point) {
	for _, key := range h.Keys {
		left.X += Keycap(c, key, left) + 6
	}
	c.Text(h.Caption, left.Add(canvas.Pt(4, 0)), canvas.TextStyle{Size: Small, Color: canvas.Fur, Outlined: true})
}

const hintGap = 28

// HintsWidth returns how much room a row of hints takes.
func HintsWidth(hints ...Hint) float64 {
	width := -float64(hintGap)
	for _, hint := range hints {
		width += hint.Width() + hintGap
	}
	return width
}

// Hints draws a row of hints around a point.
func Hints(c canvas.Canvas, center canvas.Point, hints ...Hint) {
	left := canvas.Pt(center.X-HintsWidth(hints...)/2, center.Y)
	for _, hint := range hints {
		hint.Draw(c, left)
		left.X += hint.Width() + hintGap
	}
}

// Spinner draws three bouncing dots, to show that something is under way.
func Spinner(c canvas.Canvas, center canvas.Point, clock time.Duration) {
	for i := -1.0; i <= 1; i++ {
		bounce := max(0, math.Sin(clock.Seconds()*6-i))
		at := center.Add(canvas.Pt(22*i, -10*bounce))
		c.Circle(at, 8, canvas.Ink)
		c.Circle(at, 6, canvas.Gold)
	}
}

// Fact draws a label and a value like a row of a form, but one that can't be changed.
func Fact(c canvas.Canvas, place canvas.Rect, text, value string) {
	c.Box(place, radius, canvas.Trough.Alpha(0.5))
	c.Text(text, canvas.Pt(place.X+padding, place.Center().Y), canvas.TextStyle{Size: Normal, Color: canvas.Muted})
	c.Text(value, canvas.Pt(place.Right()-padding, place.Center().Y),
		canvas.TextStyle{Size: Normal, Color: canvas.Fur, Align: canvas.Right, MaxWidth: place.W*0.58 - padding})
}

// Caption explains the row before it, in the place of the next.
func Caption(c canvas.Canvas, rows *Rows, text string, color canvas.Color) {
	const height = 26
	c.Text(text, canvas.Pt(rows.Place.Center().X, rows.Place.Y+9),
		canvas.TextStyle{Size: 15, Color: color, Align: canvas.Center, MaxWidth: rows.Place.W})
	rows.Place.Y += height
}

// Progress draws a bar that is filled to a share.
func Progress(c canvas.Canvas, bar canvas.Rect, share float64, color canvas.Color) {
	c.Box(bar, bar.H/2, canvas.Trough)
	bar.W = max(bar.H, bar.W*canvas.Clamp(share))
	c.Box(bar, bar.H/2, color)
}

// Dialog draws a card with a heading in the middle of the stage, and returns its place.
func Dialog(c canvas.Canvas, heading string, width, height float64) canvas.Rect {
	card := canvas.Around(canvas.Pt(canvas.Width/2, canvas.Height/2), width, height)
	c.Box(card, 22, canvas.Ink.Alpha(0.7))
	Panel(c, card)
	c.Text(heading, canvas.Pt(card.Center().X, card.Y+44),
		canvas.TextStyle{Size: Large, Color: canvas.Fur, Align: canvas.Center, Outlined: true, MaxWidth: width - 2*padding})
	return card
}

// Section starts a group of rows with a small heading.
func Section(c canvas.Canvas, rows *Rows, name string) {
	const height = 48
	c.Text(name, canvas.Pt(rows.Place.X+6, rows.Place.Y+26), canvas.TextStyle{Size: Small, Color: canvas.Gold})
	rows.Place.Y += height
}

// Above fills the screen below a height, and returns what is left as a screen of its own.
func Above(c canvas.Canvas, y float64) canvas.Canvas {
	above := c.Bounds()
	above.H = y - above.Y
	c.Box(canvas.XYWH(above.X, y, above.W, c.Bounds().Bottom()-y), 0, canvas.Night)
	return c.Viewport(above)
}
