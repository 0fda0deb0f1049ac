package widget

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
)

type values struct {
	presses, choice, volume int
	on, left                bool
}

type sampleScreen struct {
	form Form
	values
}

func (*sampleScreen) Title() string { return "Sample" }

func (s *sampleScreen) Show(ui *UI, c canvas.Canvas) {
	s.form.Begin(ui, c)
	rows := Rows{Place: canvas.XYWH(0, 0, 1000, 100)}
	if s.form.Button(rows.Next(), "Button") {
		s.presses++
	}
	s.form.Toggle(rows.Next(), "Toggle", &s.on)
	s.form.Choice(rows.Next(), "Choice", []string{"a", "b", "c"}, &s.choice)
	s.form.Slider(rows.Next(), "Slider", &s.volume, 10)
	s.left = s.form.Footer("Back") || s.left
}

func TestEachDeviceAloneWorksEveryWidget(t *testing.T) {
	for device, work := range map[string]func(*player){
		"keyboard": func(p *player) {
			p.keys(ebiten.KeyEnter, ebiten.KeyS, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyArrowLeft, ebiten.KeyArrowDown,
				ebiten.KeyD, ebiten.KeyD, ebiten.KeyD, ebiten.KeyEscape)
		},
		"pad": func(p *player) {
			p.pad("A^>>>^AA^A")
			p.devices.Pads[0].Buttons[ebiten.StandardGamepadButtonRightRight] = 1
			p.frame()
		},
		"mouse": func(p *player) {
			for _, at := range []canvas.Point{{X: 500, Y: 50}, {X: 700, Y: 150}, {X: 430, Y: 250}, {X: 890, Y: 348}, {X: 40, Y: 690}} {
				p.click(at)
			}
		},
	} {
		screen := &sampleScreen{}
		work(newPlayer(screen))
		if want := (values{presses: 1, choice: 2, volume: 10, on: true, left: true}); screen.values != want {
			t.Errorf("%s: got %+v, want %+v", device, screen.values, want)
		}
	}
}

func TestAFailedCopyIsReportedForAWhile(t *testing.T) {
	p := newPlayer(&sampleScreen{})
	p.ui.Clipboard = fakeClipboard("")
	p.ui.Copy("invite", "text")
	p.settle()
	if len(p.ui.notices) != 1 || !strings.Contains(p.ui.notices[0].lines[0], "Can't reach the clipboard") {
		t.Fatalf("notices = %v", p.ui.notices)
	}
	for range 10 * 60 {
		p.frame()
	}
	if len(p.ui.notices) != 0 {
		t.Errorf("after 10 s, notices = %v", p.ui.notices)
	}
}
