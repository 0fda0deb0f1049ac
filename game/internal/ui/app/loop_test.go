package app

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTheGameLeavesTheFinalScreenToEbitengine(t *testing.T) {
	if _, draws := ebiten.Game(new(loop)).(ebiten.FinalScreenDrawer); draws {
		t.Error("on macOS, each texture upload would black out what was drawn before it")
	}
}
