package scenery

import (
	"math/rand/v2"
	"testing"

	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
)

func randomArena(seed uint64) *levels.Arena {
	dice := rand.New(rand.NewPCG(seed, 0))
	arena := &levels.Arena{Width: 40, Height: 22, Cells: make([]levels.Cell, 40*22)}
	for i := range arena.Cells {
		arena.Cells[i] = levels.Cell(dice.IntN(3))
	}
	return arena
}

// What a player sees must be what the simulation collides with, holes and touching corners included.
func TestTerrainShowsTheGrid(t *testing.T) {
	for seed, theme := range Themes() {
		arena, picture := randomArena(uint64(seed)), canvas.NewPicture(canvas.Width/2, canvas.Height/2)
		picture.Draw(func(c canvas.Canvas) { c.Layer(theme.Terrain(arena), c.Bounds()) })
		for i, cell := range arena.Cells {
			x, y := (i%40*tile+tile/2)/2, (i/40*tile+2)/2
			if filled := picture.Image.RGBAAt(x, y).A > 200; filled != (cell != levels.Empty) {
				t.Fatalf("%s: cell %d is %v, and filled is %v", theme.Name, i, cell, filled)
			}
		}
	}
}

func TestEachBuiltInArenaHasTheLookThatItNames(t *testing.T) {
	for _, name := range levels.AllNames() {
		arena, err := levels.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := For(arena); got.Name != arena.Theme {
			t.Errorf("%s is dressed as %s", name, got.Name)
		}
	}
}

func TestAnUnknownThemeIsPickedByTheGrid(t *testing.T) {
	picked := map[*Theme]bool{}
	for seed := range uint64(60) {
		arena := randomArena(seed)
		if picked[For(arena)] = true; For(arena) != For(randomArena(seed)) {
			t.Fatal("one grid got two themes")
		}
	}
	if len(picked) != pickedThemes || named(" Tower ") != &tower {
		t.Errorf("%d themes were picked, and \" Tower \" names %v", len(picked), named(" Tower "))
	}
}

// BenchmarkPaint is the pause when an arena is first shown, or the window has been resized.
func BenchmarkPaint(b *testing.B) {
	for _, theme := range Themes() {
		b.Run(theme.Name, func(b *testing.B) {
			arena, err := levels.Builtin(theme.Name)
			if err != nil {
				b.Fatal(err)
			}
			picture := canvas.NewPicture(canvas.Width, canvas.Height)
			for b.Loop() {
				picture.Draw(func(c canvas.Canvas) {
					c.Layer(theme.Background(), c.Bounds())
					c.Layer(theme.Terrain(arena), c.Bounds())
				})
			}
		})
	}
}
