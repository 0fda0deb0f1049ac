package widget

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/ui/controls"
	"backpaw/net/label"
)

// Prompt is a screen that asks for one line of text. It can be typed, pasted,
// or picked out on an on-screen keyboard.
type Prompt struct {
	Heading  string
	Help     string
	Example  string   // shown while the line is empty
	Recent   []string // earlier answers, to pick from
	Verb     string   // on the button that submits
	MaxRunes int

	// Submit takes the answer. An error is shown, and the player tries again.
	Submit func(text string) error
	Cancel func()
	// Explain words such an error.
	Explain func(error) string

	form    Form
	text    []rune
	caret   int
	capital bool
	problem string
	edited  time.Duration // the UI's clock, so that the caret stays lit while it moves
}

// fieldID is no label, so no button or recent answer can share it.
const fieldID = "\x00field"

var keyRows = [...]string{"1234567890-/", "qwertyuiop[]", "asdfghjkl.:@", "zxcvbnm_%=?+"}

// Text returns the line, without the spaces around it.
func (p *Prompt) Text() string { return strings.TrimSpace(string(p.text)) }

// SetText replaces the line.
func (p *Prompt) SetText(text string) {
	p.text, p.caret = nil, 0
	p.insert([]rune(text)...)
}

// Title implements Screen.
func (p *Prompt) Title() string { return p.Heading }

// Show implements Screen.
func (p *Prompt) Show(ui *UI, c canvas.Canvas) {
	p.takeTyping(ui)
	p.form.Begin(ui, c)
	Heading(c, p.Heading)
	Panel(c, canvas.XYWH(170, 108, 940, 548))
	rows := Rows{Place: canvas.XYWH(200, 186, 880, 64), Gap: 10}
	help, color := p.Help, canvas.Muted
	if p.problem != "" {
		help, color = p.problem, canvas.Red
	}
	Paragraph(c, help, canvas.XYWH(200, 126, 880, 50), canvas.TextStyle{Size: Small, Color: color, Align: canvas.Center})

	submit := p.field(ui, c, rows.Next())
	rows.Place.H = 42
	p.recent(rows.Next())
	rows.Place.H, rows.Gap = 54, 8
	for _, keys := range keyRows {
		p.keys(rows.Next(), keys)
	}
	rows.Place.Y += 14
	rows.Place.H = 58
	submit = p.commands(ui, rows.Next()) || submit || ui.Controls.Struck("Start")

	if p.form.Footer("Back") {
		p.Cancel()
	} else if submit {
		if err := p.Submit(p.Text()); err != nil {
			p.problem = label.Clean(p.Explain(err), maxNoticeRunes)
			ui.Cue(Refused)
		}
	}
}

// takeTyping lets the real keyboard edit the line, wherever the focus is.
func (p *Prompt) takeTyping(ui *UI) {
	nav := &ui.Nav
	if nav.Lettered {
		nav.X, nav.Y = 0, 0
		nav.Accept = nav.Accept && !ui.Controls.Struck("Space")
	}
	if nav.Erase {
		p.erase()
	}
	p.insert(nav.Typed...)
	switch {
	case nav.Delete && p.caret < len(p.text):
		p.caret++
		p.erase()
	case nav.Home:
		p.caret = 0
	case nav.End:
		p.caret = len(p.text)
	case nav.Paste:
		p.paste(ui)
	}
	if len(nav.Typed) > 0 || nav.Erase && ui.Controls.Tool == controls.Keyboard {
		p.edited = ui.Clock
		p.form.Focus(fieldID)
	}
}

func (p *Prompt) paste(ui *UI) {
	p.form.Focus(fieldID)
	ui.paste(func(text string) { p.insert([]rune(label.Clean(text, p.MaxRunes))...) })
}

func (p *Prompt) insert(runes ...rune) {
	for _, r := range runes {
		if len(p.text) < p.MaxRunes {
			p.text = slices.Insert(p.text, p.caret, r)
			p.caret, p.problem = p.caret+1, ""
		}
	}
}

func (p *Prompt) erase() {
	if p.caret > 0 {
		p.text = slices.Delete(p.text, p.caret-1, p.caret)
		p.caret, p.problem = p.caret-1, ""
	}
}

func (p *Prompt) field(ui *UI, c canvas.Canvas, place canvas.Rect) (submit bool) {
	accept := ui.Nav.Accept
	state := p.form.add(place, fieldID, true)
	if step := p.form.sideways(state); step != 0 {
		p.caret, p.edited = min(max(p.caret+step, 0), len(p.text)), ui.Clock
	}
	c.Box(place, radius, canvas.Ink)
	c.Border(place, radius, outline, canvas.Dusk.Mix(canvas.Gold, state.Glow))

	inner := canvas.XYWH(place.X+padding, place.Y, place.W-2*padding, place.H)
	text, style := string(p.text), canvas.TextStyle{Size: Large, Color: canvas.Fur}
	if canvas.TextWidth(text, Large) > inner.W {
		style.Size = Normal
	}
	caretX := typeset.Caret(text, p.caret) * style.Size
	start := canvas.Pt(inner.X-max(0, caretX+4-inner.W), place.Center().Y)
	if text == "" {
		text, style.Color = p.Example, canvas.Muted.Alpha(0.4)
	}
	c.Clip(inner).Text(text, start, style)
	if (ui.Clock-p.edited)%time.Second < 600*time.Millisecond {
		c.Box(canvas.XYWH(start.X+caretX, start.Y-17, 3, 34), 0, canvas.Gold)
	}
	return p.form.accepted(state.Chosen && accept)
}

func (p *Prompt) recent(row canvas.Rect) {
	for i, answer := range p.Recent {
		if p.form.Button(Column(row, i, max(len(p.Recent), 3)), answer) {
			p.SetText(answer)
			p.form.Focus(p.Verb)
		}
		p.form.Note("Used before: " + answer)
	}
}

func (p *Prompt) keys(row canvas.Rect, keys string) {
	for i, key := range keys {
		if p.capital {
			key = unicode.ToUpper(key)
		}
		if p.form.Button(Column(row, i, len(keys)), string(key)) {
			p.insert(key)
		}
	}
}

func (p *Prompt) commands(ui *UI, row canvas.Rect) (submit bool) {
	const count = 6
	if p.form.Button(Column(row, 0, count), "Aa") {
		p.capital = !p.capital
	}
	if p.form.Button(Column(row, 1, count), "Space") {
		p.insert(' ')
	}
	if p.form.Button(Column(row, 2, count), "Erase") {
		p.erase()
	}
	if p.form.Button(Column(row, 3, count), "Clear") {
		p.SetText("")
	}
	if p.form.Button(Column(row, 4, count), "Paste") {
		p.paste(ui)
	}
	return p.form.Button(Column(row, 5, count), p.Verb)
}
