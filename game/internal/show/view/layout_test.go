package view

import (
	"slices"
	"testing"
	"time"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/rewind"
)

func TestWallsAreInView(t *testing.T) {
	for _, screen := range []canvas.Rect{{W: 1280, H: 720}, {W: 1280, H: 1600}, {W: 3000, H: 720}} {
		if sees := fitCamera(screen, emptyArena()).sees; sees.X > -20 || sees.Right() < 1300 {
			t.Errorf("a screen of %v sees %v", screen, sees)
		}
	}
}

func TestAPileSharesOneSign(t *testing.T) {
	frame := new(sim.Frame)
	// A row whose ends touch only through its middle, which comes last.
	for _, x := range []int32{100, 220, 160} {
		addFigure(frame, sim.Hopper, 0, x, 600).Time = rewind.Rewinding
	}
	addFigure(frame, sim.Crate, 0, 160, 560).Time = rewind.Rewinding
	addFigure(frame, sim.Hopper, 0, 600, 600).Time = rewind.Rewinding
	addFigure(frame, sim.Hopper, 1, 160, 600).Time = rewind.Rewinding
	addFigure(frame, sim.Hopper, 0, 160, 600).Time = rewind.Replaying
	addFigure(frame, sim.Hopper, 0, 160, 600)
	addFigure(frame, sim.Panda, 0, 160, 600).Time = rewind.Rewinding

	v := New(emptyArena())
	v.advance(&Scene{Frame: frame}, 0)
	var counts []int
	for i := range frame.Figures {
		if in := v.piles.of(i); in != nil {
			counts = append(counts, in.count)
		}
	}
	if want := []int{4, 4, 4, 4, 1, 1, 1}; !slices.Equal(counts, want) || v.piles.of(0).top.Kind != sim.Crate {
		t.Errorf("the bodies are in piles of %v, want %v, with the crate on top", counts, want)
	}
}

func TestGhostsAreSpacedByDistance(t *testing.T) {
	for stride, want := range map[int32]int{0: 0, 3: 0, 5: 1, 12: 3, 90: 3} {
		var behind []sim.TrailPoint
		for i := range int32(10) {
			behind = append(behind, sim.TrailPoint{Pos: fixed.V(stride*(i+1), 0)})
		}
		ghosts, count := spaceGhosts(canvas.Point{}, behind, ghostSpacing)
		if count != want {
			t.Errorf("at %d pixels a point there are %d ghosts, want %d", stride, count, want)
		}
		for i, last := 0, 0.0; i < count; i, last = i+1, ghosts[i].at.X {
			if gap := ghosts[i].at.X - last; gap < ghostSpacing || gap > ghostSpacing+3 {
				t.Errorf("at %d pixels a point, ghost %d is %.0f behind", stride, i, gap)
			}
		}
	}
}

func TestAwardsAddUpAndKeepClearOfEachOther(t *testing.T) {
	screen := canvas.XYWH(0, 0, canvas.Width, canvas.Height)
	for _, at := range []fixed.Vec{fixed.V(20, 620), fixed.V(640, 60)} {
		var all awards
		for kill := range 12 {
			all.add(&sim.Event{Seat: sim.Seat(kill % 4), Pos: at, Amount: 180, Bonuses: sim.Bonuses{Chain: 3, Time: true, Team: true}})
			all.advance((time.Second / 20).Seconds())
		}
		var taken []canvas.Rect
		for i := range sim.MaxSeats {
			area := all[i].place(screen, fitCamera(screen, emptyArena()), taken)
			if all[i].pointsText != "+540" || slices.ContainsFunc(taken, area.Overlaps) || screen.Union(area) != screen {
				t.Errorf("award %d says %q at %v, after %v", i, all[i].pointsText, area, taken)
			}
			taken = append(taken, area)
		}
	}
}

func TestPanelsKeepClearOfEachOtherAndTheScore(t *testing.T) {
	for players := 1; players <= sim.MaxSeats; players++ {
		for _, teams := range []bool{false, true} {
			screen := canvas.XYWH(0, 0, canvas.Width/maxCrowdedHUDZoom, canvas.Height)
			taken := []canvas.Rect{canvas.Around(canvas.Pt(screen.W/2, 50), centerWidth-1, 100)}
			for seat := range sim.Seat(players) {
				area := panelArea(screen, seat, players, teams)
				if slices.ContainsFunc(taken, area.Overlaps) || screen.Union(area) != screen || teams && (area.X > screen.W/2) != (teamOf(seat) == 1) {
					t.Errorf("of %d, with teams %v, seat %d is at %v, after %v", players, teams, seat, area, taken)
				}
				taken = append(taken, area)
			}
		}
	}
}
