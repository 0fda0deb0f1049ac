package view

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/levels"
)

// emptyArena returns an empty arena of the usual size, whose floor is at 640.
func emptyArena() *levels.Arena {
	arena := &levels.Arena{Theme: "grove", Width: 40, Height: 23, Cells: make([]levels.Cell, 40*23)}
	for i := 40 * 20; i < len(arena.Cells); i++ {
		arena.Cells[i] = levels.Solid
	}
	return arena
}

func addFigure(frame *sim.Frame, kind sim.Kind, owner sim.Seat, x, y int32) *sim.Figure {
	frame.Figures = append(frame.Figures, sim.Figure{
		Ref: sim.Ref{Slot: uint16(len(frame.Figures))}, Kind: kind, Owner: owner, Rewinder: owner,
		Pos: fixed.V(x, y), Prev: fixed.V(x, y), Half: kind.Half(), Health: fixed.One,
	})
	if kind == sim.Panda {
		frame.Players[owner] = sim.Gauges{Present: true}
	}
	return &frame.Figures[len(frame.Figures)-1]
}

func portrait(p Pose) []byte {
	picture := canvas.NewPicture(160, 90)
	picture.Draw(func(c canvas.Canvas) { p.Draw(c, canvas.Pt(640, 620), 6) })
	return picture.Image.Pix
}

// requireAllDiffer draws a scene after each change, and fails if two look alike.
func requireAllDiffer(t *testing.T, base func() (*levels.Arena, *sim.Frame), changes map[string]func(*levels.Arena, *sim.Frame)) {
	t.Helper()
	picture, seen := canvas.NewPicture(320, 180), map[string]string{}
	changes["nothing"] = func(*levels.Arena, *sim.Frame) {}
	for name, change := range changes {
		arena, frame := base()
		change(arena, frame)
		v := New(arena)
		v.backdrop.layer.Paint = func(p *canvas.Painter, area canvas.Rect) { p.Fill(canvas.Rounded(area, 0), canvas.Dusk) }
		picture.Draw(func(c canvas.Canvas) { v.Draw(c, Scene{Frame: frame, Local: [sim.MaxSeats]bool{true}}) })
		if other, same := seen[string(picture.Image.Pix)]; same {
			t.Errorf("%q looks just like %q", name, other)
		}
		seen[string(picture.Image.Pix)] = name
	}
}
