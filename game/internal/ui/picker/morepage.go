package picker

import (
	"cmp"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

// morePage shows each option beside what it means.
type morePage struct {
	*shell.Shell
	More
	form widget.Form
}

func (*morePage) Title() string { return "More options" }

func (p *morePage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, p.Title())
	settings := p.settings()
	rows := widget.Rows{Place: canvas.XYWH(Panel.X+30, Panel.Y+10, 480, 52), Gap: 7}
	panel := Panel
	panel.H = 202 + (rows.Place.H+rows.Gap)*float64(len(settings))
	widget.Panel(c, panel)
	changed := false
	for _, s := range settings {
		if s.section != "" {
			widget.Section(c, &rows, s.section)
		}
		changed = p.showSetting(c, rows.Next(), s) || changed
	}

	bottom := canvas.XYWH(panel.X+30, panel.Bottom()-78, panel.W-60, 54)
	done := p.form.Button(widget.Column(bottom, 0, 5), "Done")
	if p.ReadOnly {
		c.Text("The host picks these.", canvas.Pt(bottom.Right(), bottom.Center().Y), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted, Align: canvas.Right})
	} else if p.form.Button(widget.Column(bottom, 1, 5), "Reset") {
		for _, s := range settings {
			s.set(0)
		}
		changed = true
	}
	if changed && p.Changed != nil {
		p.Changed()
	}
	if p.form.Footer("Back") || done {
		p.Pop()
	}
}

func (p *morePage) showSetting(c canvas.Canvas, place canvas.Rect, s setting) (changed bool) {
	switch {
	case s.needs != "":
		c = c.Fade(0.55)
		widget.Fact(c, place, s.name, s.options[0].Name)
	case p.ReadOnly:
		widget.Fact(c, place, s.name, s.options[s.value].Name)
	default:
		if changed = p.form.Choice(place, s.name, namesOf(s.options), &s.value); changed {
			s.set(s.value)
		}
	}
	at := canvas.Pt(place.Right()+24, place.Y+15)
	c.Text(s.meaning, at, canvas.TextStyle{Size: widget.Small, Color: canvas.Fur})
	c.Text(cmp.Or(s.needs, s.options[s.value].Note), at.Add(canvas.Pt(0, 25)), canvas.TextStyle{Size: 15, Color: canvas.Gold})
	return changed
}
