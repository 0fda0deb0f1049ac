package widget

import (
	"errors"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
)

// player works one screen through the real controls.
type player struct {
	ui      *UI
	screen  Screen
	display *canvas.Screen
	devices controls.Snapshot
}

type noDisplay struct{}

func (noDisplay) Draw(*canvas.Batch) {}

func newPlayer(screen Screen) *player {
	input := store.DefaultInput()
	p := &player{ui: New(controls.New(&input)), screen: screen, display: canvas.NewScreen(noDisplay{})}
	p.devices.Focused = true
	p.devices.Pads = []controls.PadState{{Standard: true, Buttons: make([]float64, 17)}}
	p.frame()
	return p
}

func (p *player) frame() {
	const elapsed = time.Second / 60
	p.ui.Controls.Update(&p.devices, elapsed)
	p.ui.Frame(p.screen, p.display.Begin(image.Pt(canvas.Width, canvas.Height)), elapsed)
	p.display.End()
	p.devices.Held, p.devices.Struck, p.devices.Typed = nil, nil, nil
	p.devices.Mouse.Clicked, p.devices.Mouse.Down = false, false
	clear(p.devices.Pads[0].Buttons)
}

func (p *player) keys(keys ...ebiten.Key) {
	for _, key := range keys {
		p.chord("", key)
	}
}

func (p *player) chord(typed string, keys ...ebiten.Key) {
	p.devices.Held, p.devices.Struck, p.devices.Typed = keys, keys, []rune(typed)
	p.frame()
}

// pad presses the d-pad for each of ^v<>, and the bottom and left face buttons for A and X.
func (p *player) pad(presses string) {
	buttons := map[rune]ebiten.StandardGamepadButton{
		'^': ebiten.StandardGamepadButtonLeftTop, 'v': ebiten.StandardGamepadButtonLeftBottom,
		'<': ebiten.StandardGamepadButtonLeftLeft, '>': ebiten.StandardGamepadButtonLeftRight,
		'A': ebiten.StandardGamepadButtonRightBottom, 'X': ebiten.StandardGamepadButtonRightLeft,
	}
	for _, press := range presses {
		p.devices.Pads[0].Buttons[buttons[press]] = 1
		p.frame()
		p.frame()
	}
}

func (p *player) click(at canvas.Point) {
	p.devices.Mouse = controls.Mouse{X: at.X, Y: at.Y, Down: true, Clicked: true}
	p.frame()
}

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

func newPrompt(answers *[]string) *Prompt {
	return &Prompt{Verb: "OK", MaxRunes: 12, Explain: error.Error, Submit: func(text string) error {
		*answers = append(*answers, text)
		return errors.New("try again")
	}}
}

func TestPromptTakesTypingThatAlsoNavigates(t *testing.T) {
	var answers []string
	prompt := newPrompt(&answers)
	p := newPlayer(prompt)
	p.chord("s", ebiten.KeyS)
	p.chord(" ", ebiten.KeySpace)
	p.chord("a", ebiten.KeyA)
	p.keys(ebiten.KeyArrowLeft, ebiten.KeyBackspace)
	p.chord("é", ebiten.KeyE)
	p.keys(ebiten.KeyEnter)
	if got := strings.Join(answers, "|"); got != "séa" || prompt.problem != "try again" {
		t.Errorf("answers %q, problem %q", got, prompt.problem)
	}
}

func TestPromptByPadAlone(t *testing.T) {
	var answers []string
	newPlayer(newPrompt(&answers)).pad("vA>AAXv>A^^^A")
	if got := strings.Join(answers, "|"); got != "12e" {
		t.Errorf("answers %q", got)
	}
}

func TestSelectAllIsReplacedByTheNextEdit(t *testing.T) {
	for want, edit := range map[string]func(*player){
		"x":    func(*player) {},
		"yx":   func(p *player) { p.chord("y", ebiten.KeyY) },
		"1x":   func(p *player) { p.keys(ebiten.KeyBackspace); p.chord("1", ebiten.Key1) },
		"2x":   func(p *player) { p.keys(ebiten.KeyDelete); p.chord("2", ebiten.Key2) },
		"newx": func(p *player) { p.chord("", ebiten.KeyControlLeft, ebiten.KeyV); p.settle() },
		"xold": func(p *player) { p.keys(ebiten.KeyArrowLeft) },
		"oldx": func(p *player) { p.keys(ebiten.KeyArrowRight) },
	} {
		prompt := newPrompt(new([]string))
		prompt.SetText("old")
		p := newPlayer(prompt)
		p.ui.Clipboard = fakeClipboard("new")
		p.chord("", ebiten.KeyControlLeft, ebiten.KeyA)
		edit(p)
		if p.chord("x", ebiten.KeyX); prompt.Text() != want {
			t.Errorf("the line is %q, want %q", prompt.Text(), want)
		}
	}
}

type fakeClipboard string

func (c fakeClipboard) Read() (string, error) { return string(c), nil }
func (fakeClipboard) Write(string) error      { return errors.New("no clipboard") }

// settle waits for background work, and shows the frame that takes its result.
func (p *player) settle() {
	p.ui.later <- <-p.ui.later
	p.frame()
}

func TestPastedTextIsCleanedAndBounded(t *testing.T) {
	var answers []string
	p := newPlayer(newPrompt(&answers))
	p.ui.Clipboard = fakeClipboard("\nhost\u202e:7777" + strings.Repeat("9", 1<<20))
	p.chord("", ebiten.KeyControlLeft, ebiten.KeyV)
	p.settle()
	p.keys(ebiten.KeyEnter)
	if got := strings.Join(answers, "|"); got != "host:7777999" {
		t.Errorf("answers %q", got)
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
