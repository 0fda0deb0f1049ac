package view

import (
	"bytes"
	"testing"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
)

func TestBubblesAndStandInsStayAboveTheFight(t *testing.T) {
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	frame := new(sim.Frame)
	for seat := range frame.Players {
		frame.Players[seat].Present = true
	}
	draw := func(scene Scene) (top, rest []byte) {
		scene.Frame, scene.Options.LowEffects = frame, true
		picture := canvas.NewPicture(320, 180)
		picture.Draw(func(c canvas.Canvas) { New(arena).Draw(c, scene) })
		quarter := len(picture.Image.Pix) / 4
		return picture.Image.Pix[:quarter], picture.Image.Pix[quarter:]
	}
	plainTop, plainRest := draw(Scene{})
	for name, test := range map[string]struct {
		scene Scene
		shows bool
	}{
		"a bubble":     {Scene{Bubbles: [sim.MaxSeats]Bubble{3: {"Hello!", canvas.Fur, time.Second}}}, true},
		"an old one":   {Scene{Bubbles: [sim.MaxSeats]Bubble{3: {"Hello!", canvas.Fur, bubbleTime}}}, false},
		"a bot's seat": {Scene{Away: [sim.MaxSeats]bool{1: true}}, true},
	} {
		if top, rest := draw(test.scene); bytes.Equal(top, plainTop) == test.shows || !bytes.Equal(rest, plainRest) {
			t.Errorf("%s shows at the top: %v, and below: %v", name, !bytes.Equal(top, plainTop), !bytes.Equal(rest, plainRest))
		}
	}
}
