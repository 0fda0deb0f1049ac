package widget

import (
	"errors"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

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
