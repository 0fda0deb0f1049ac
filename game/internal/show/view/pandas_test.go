package view

import (
	"slices"
	"testing"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
)

// pixelsOf counts the pixels that have just a seat's colour, where its panda is.
func pixelsOf(seat sim.Seat, v *View, picture *canvas.Picture) (count int) {
	screen, scale := canvas.XYWH(0, 0, canvas.Width, canvas.Height), float64(picture.Image.Rect.Dx())/canvas.Width
	near := canvas.Around(fitCamera(screen, v.arena).onCanvas(v.pandas[seat].at), 110, 100)
	for y := int(near.Y * scale); y < int(near.Bottom()*scale); y++ {
		for x := int(near.X * scale); x < int(near.Right()*scale); x++ {
			if p := picture.Image.RGBAAt(x, y); canvas.Color(p.R)<<24|canvas.Color(p.G)<<16|canvas.Color(p.B)<<8|0xff == SeatColor(seat) {
				count++
			}
		}
	}
	return count
}

func TestNothingHidesAPanda(t *testing.T) {
	v, picture := New(emptyArena()), canvas.NewPicture(canvas.Width, canvas.Height)
	shown := func(frame *sim.Frame) (pixels [sim.MaxSeats]int) {
		v.Reset()
		frame.Tick = 1000
		picture.Draw(func(c canvas.Canvas) { v.Draw(c, Scene{Frame: frame, Options: Options{LowEffects: true}}) })
		for seat := range countPlayers(frame) {
			pixels[seat] = pixelsOf(sim.Seat(seat), v, picture)
		}
		return pixels
	}
	for _, action := range []sim.Action{sim.Idle, sim.Downed} {
		huddle := func(players int, x, y int32) *sim.Frame {
			frame := new(sim.Frame)
			for seat := range sim.Seat(players) {
				panda := addFigure(frame, sim.Panda, seat, x, y)
				panda.Action, panda.ActionTick = action, 30
			}
			return frame
		}
		alone := shown(huddle(1, 640, 611))[0]
		for why, test := range map[string]struct {
			x, y             int32
			players, percent int
		}{
			"in the left corner": {14, 611, 1, 85}, "in the right corner": {1266, 611, 1, 85},
			"under the ceiling": {400, 29, 1, 85}, "at the score": {640, 40, 1, 85}, "at a panel": {1150, 50, 1, 85},
			"four in a corner": {14, 611, 4, 20}, "four in the open": {640, 611, 4, 20},
		} {
			frame := huddle(test.players, test.x, test.y)
			for range 12 {
				addFigure(frame, sim.Big, sim.Nobody, test.x, test.y)
			}
			pixels := shown(frame)
			if least := slices.Min(pixels[:test.players]); alone == 0 || 100*least < test.percent*alone {
				t.Errorf("%s, %s: pandas show %v pixels of their colours, of %d", why, actionNames[action], pixels, alone)
			}
		}
	}
}

func TestAWoundedPandaIsNotWhite(t *testing.T) {
	whitePixels := func(kind sim.Kind, blow sim.EventKind) (count int) {
		frame, v, picture := new(sim.Frame), New(emptyArena()), canvas.NewPicture(320, 180)
		scene := Scene{Frame: frame, Events: []sim.Event{{Kind: blow, Body: addFigure(frame, kind, 0, 640, 611).Ref}}, HideHUD: true}
		picture.Draw(func(c canvas.Canvas) { v.Draw(c, scene) })
		for p := range slices.Chunk(picture.Image.Pix[picture.Image.PixOffset(0, 135):], 4) {
			if min(p[0], p[1], p[2]) > 240 {
				count++
			}
		}
		return count
	}
	if wounded, hit, slime := whitePixels(sim.Panda, sim.Wounded), whitePixels(sim.Panda, sim.Hit), whitePixels(sim.Hopper, sim.Hit); wounded+hit > 0 || slime == 0 {
		t.Errorf("a wounded panda has %d white pixels and a struck one %d; a struck slime has %d", wounded, hit, slime)
	}
}

func TestAWoundedPandaKeepsItsColourAndTakesNoOther(t *testing.T) {
	v, picture := New(emptyArena()), canvas.NewPicture(canvas.Width, canvas.Height)
	for seat := range sim.Seat(sim.MaxSeats) {
		frame := new(sim.Frame)
		panda := addFigure(frame, sim.Panda, seat, 640, 611)
		shown := func(events ...sim.Event) []byte {
			v.Reset()
			scene := Scene{Frame: frame, Events: events, HideHUD: true, Options: Options{LowEffects: true}}
			picture.Draw(func(c canvas.Canvas) { v.Draw(c, scene) })
			return slices.Clone(picture.Image.Pix)
		}
		plain, wounded := shown(), shown(sim.Event{Kind: sim.Hit, Body: panda.Ref, Pos: fixed.V(-500, 0)}) // whose sparks are out of sight
		changed, grey := 0, 0
		for i := 0; i < len(plain); i += 4 {
			if after := wounded[i : i+3]; !slices.Equal(plain[i:i+3], after) {
				if changed++; slices.Max(after)-slices.Min(after) < 16 {
					grey++
				}
			}
		}
		// The rest are edges, which mix with what is around them.
		if own := pixelsOf(seat, v, picture); own == 0 || grey <= changed*2/3 {
			t.Errorf("%s keeps %d pixels of its colour; of %d that change, only %d are grey", seat.Name(), own, changed, grey)
		}
	}
}
