package view

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

func TestAnOpeningPictureHasEveryProp(t *testing.T) {
	arena, feet := emptyArena(), []levels.Point{{X: 200, Y: 640}}
	arena.Crates, arena.Boulders, arena.Planks, arena.Pillars = feet, feet, feet, feet
	frame := openingFrame(arena, 0)
	for _, kind := range []sim.Kind{sim.Crate, sim.Boulder, sim.Plank, sim.Pillar} {
		if prop := figureOfKind(&frame, kind); prop == nil || prop.Pos.Y+kind.Half().Y != fixed.FromInt(640) {
			t.Errorf("the %v isn't on the floor: %+v", kind, prop)
		}
	}
}
