package shell

import (
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/widget"
)

// ProblemPage says what went wrong, and leads back to the page beneath.
type ProblemPage struct {
	*Shell
	form    widget.Form
	heading string
	Text    string
	retry   func()
}

// ShowProblem opens a page that explains err. With retry, it offers to try again.
func (s *Shell) ShowProblem(heading string, err error, retry func()) {
	s.UI.Cue(widget.Refused)
	s.Push(Page{Screen: &ProblemPage{Shell: s, heading: heading, Text: Sentence(err), retry: retry}})
}

// Title implements widget.Screen.
func (p *ProblemPage) Title() string { return p.heading }

// Show implements widget.Screen.
func (p *ProblemPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, p.heading)
	style := canvas.TextStyle{Size: widget.Normal, Color: canvas.Fur}
	if len(p.Text) > 480 {
		style.Size = widget.Small
	}
	height := min(400, max(110, float64(len(canvas.Wrap(p.Text, style.Size, 740)))*style.Size*1.4))
	card := canvas.Around(canvas.Pt(canvas.Width/2, 370), 960, height+150)
	widget.Panel(c, card)
	view.Pose{Kind: sim.Panda, Action: sim.Downed, Tick: Ticks(ui.Clock)}.Draw(c, canvas.Pt(card.X+100, card.Y+134), 1.5)
	widget.Paragraph(c, p.Text, canvas.XYWH(card.X+190, card.Y+34, 740, height), style)

	buttons := canvas.XYWH(card.X+190, card.Bottom()-86, 580, 58)
	back := p.form.Button(widget.Column(buttons, 0, 2), "Back")
	retry := p.retry != nil && p.form.Button(widget.Column(buttons, 1, 2), "Try again")
	if p.form.Footer("Back") || back || retry {
		p.Pop()
	}
	if retry {
		p.retry()
	}
}
