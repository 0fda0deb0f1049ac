package menu

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/label"
)

// page is a screen on the app's stack.
type page struct {
	widget.Screen
	ownBackground bool
	onClose       func()
}

func (a *app) top() page { return a.pages[len(a.pages)-1] }

func (a *app) push(p page) { a.pages, a.pageAge = append(a.pages, p), 0 }

func (a *app) pop() { a.popTo(len(a.pages) - 1) }

// popTo closes pages until count are left.
func (a *app) popTo(count int) {
	for len(a.pages) > count {
		closed := a.top()
		a.pages, a.pageAge = slices.Delete(a.pages, len(a.pages)-1, len(a.pages)), 0
		if closed.onClose != nil {
			closed.onClose()
		}
	}
}

// depthOf returns how many pages lie beneath a screen, or -1 if it has closed.
func (a *app) depthOf(screen widget.Screen) int {
	return slices.IndexFunc(a.pages, func(p page) bool { return p.Screen == screen })
}

// busyPage shows that work is going on in the background.
type busyPage struct {
	*app
	form    widget.Form
	heading string
}

// await does slow work behind a busy page, and then finishes it unless the
// player has lost patience.
func (a *app) await(heading string, work func() (finish func())) {
	busy := &busyPage{app: a, heading: heading}
	a.push(page{Screen: busy})
	a.ui.Later(func() func() {
		finish := work()
		return func() {
			if depth := a.depthOf(busy); depth >= 0 {
				a.popTo(depth)
				finish()
			}
		}
	})
}

func (p *busyPage) Title() string { return p.heading }

func (p *busyPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Centered(c, p.heading, canvas.Pt(canvas.Width/2, 310), widget.Large, canvas.Fur)
	widget.Spinner(c, canvas.Pt(canvas.Width/2, 370), ui.Clock)
	if p.form.Footer("Cancel") {
		p.pop()
	}
}

// problemPage says what went wrong, and leads back to the page beneath.
type problemPage struct {
	*app
	form    widget.Form
	heading string
	text    string
	retry   func()
}

func (a *app) showProblem(heading string, err error, retry func()) {
	a.ui.Cue(widget.Refused)
	a.push(page{Screen: &problemPage{app: a, heading: heading, text: sentence(err), retry: retry}})
}

func (p *problemPage) Title() string { return p.heading }

func (p *problemPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, p.heading)
	style := canvas.TextStyle{Size: widget.Normal, Color: canvas.Fur}
	if len(p.text) > 480 {
		style.Size = widget.Small
	}
	height := min(400, max(110, float64(len(canvas.Wrap(p.text, style.Size, 740)))*style.Size*1.4))
	card := canvas.Around(canvas.Pt(canvas.Width/2, 370), 960, height+150)
	widget.Panel(c, card)
	view.Pose{Kind: sim.Panda, Action: sim.Downed, Tick: ticksOf(ui.Clock)}.Draw(c, canvas.Pt(card.X+100, card.Y+134), 1.5)
	widget.Paragraph(c, p.text, canvas.XYWH(card.X+190, card.Y+34, 740, height), style)

	buttons := canvas.XYWH(card.X+190, card.Bottom()-86, 580, 58)
	back := p.form.Button(widget.Column(buttons, 0, 2), "Back")
	retry := p.retry != nil && p.form.Button(widget.Column(buttons, 1, 2), "Try again")
	if p.form.Footer("Back") || back || retry {
		p.pop()
	}
	if retry {
		p.retry()
	}
}

// menuWords turns advice that names a flag into advice for someone at the menus.
var menuWords = strings.NewReplacer(
	" --internet", " the Internet option",
	" --relay", " the Relay setting",
	" with --listen", " with --listen on the command line",
	" with --stun", " with --stun on the command line",
)

// sentence words an error for the screen. It may quote other people's text.
func sentence(err error) string {
	const maxLines, maxLineRunes = 12, 1000
	var lines []string
	for line := range strings.Lines(menuWords.Replace(err.Error())) {
		if line = label.Clean(line, maxLineRunes); line != "" && len(lines) < maxLines {
			lines = append(lines, line)
		}
	}
	text := strings.Join(lines, "\n")
	firstWord, _, _ := strings.Cut(text, " ")
	if first, size := utf8.DecodeRuneInString(text); size > 0 && !strings.ContainsAny(firstWord, `./\:`) {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return strings.TrimSuffix(text, ".") + "."
}
