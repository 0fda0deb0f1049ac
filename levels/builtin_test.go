package levels

import (
	"cmp"
	"strings"
	"testing"
)

func TestTheBuiltInArenasAreSound(t *testing.T) {
	seen := map[string]bool{}
	worlds := map[string]string{"glade": "grove", "crusher": "quarry", "chasm": "cavern", "belfry": "temple"}
	for _, name := range append(AllNames(), tutorial) {
		t.Run(name, func(t *testing.T) {
			a := builtin(t, name)
			wantProblems(t, a)
			wantRoundTrip(t, a)
			if seen[a.Hash()] || a.Theme != cmp.Or(worlds[name], name) && name != tutorial {
				t.Errorf("it repeats another arena, or its theme is %q", a.Theme)
			}
			seen[a.Hash()] = true
			for _, p := range a.Spawners {
				if !a.fits(bigSlime, p) {
					t.Errorf("a big slime doesn't fit at %v", p)
				}
			}
			for _, p := range unreachable(a) {
				t.Errorf("no jump reaches tile %d,%d", p.X/TileSize, p.Y/TileSize)
			}
		})
	}
}

func TestBuiltinReturnsAFreshCopy(t *testing.T) {
	builtin(t, Default).Cells[0] = Solid
	if builtin(t, Default).Cells[0] != Empty {
		t.Error("a change to one copy reached the next")
	}
}

func TestUnreachableFindsAHighLedge(t *testing.T) {
	ledge := load(t, strings.Replace(tmx(layer("", ". . #")), `height="6"`, `height="7"`, 1))
	if got := unreachable(ledge); len(got) != 1 || got[0] != (Point{16, 64}) {
		t.Errorf("it finds %v", got)
	}
}

// unreachable returns the standing places that a panda can't get to from its
// start, or get back from, by jumps that are short of its best.
func unreachable(a *Arena) []Point {
	places := a.standingPlaces()
	start := best(places, func(p Point) int32 { return -distanceSquared(p, a.Players[0]) })
	explore := func(linked func(known, other Point) bool) map[Point]bool {
		found := map[Point]bool{start: true}
		for queue := []Point{start}; len(queue) > 0; queue = queue[1:] {
			for _, p := range places {
				if !found[p] && linked(queue[0], p) {
					found[p], queue = true, append(queue, p)
				}
			}
		}
		return found
	}
	there := explore(func(known, other Point) bool { return canJump(a, known, other) })
	back := explore(func(known, other Point) bool { return canJump(a, other, known) })
	var lost []Point
	for _, p := range places {
		if !there[p] || !back[p] {
			lost = append(lost, p)
		}
	}
	return lost
}

// canJump takes a jump as going straight up, across, and straight down.
func canJump(a *Arena, from, to Point) bool {
	const mostUp, mostAcross = 4 * TileSize, 4 * TileSize
	if from.Y-to.Y > mostUp || max(from.X-to.X, to.X-from.X) > mostAcross {
		return false
	}
	isClear := func(p, q Point) bool {
		for x := min(p.X, q.X); x <= max(p.X, q.X); x += TileSize {
			for y := min(p.Y, q.Y); y <= max(p.Y, q.Y); y += TileSize {
				if !a.fits(player, Point{x, y}) {
					return false
				}
			}
		}
		return true
	}
	top := min(from.Y, to.Y)
	return isClear(from, Point{from.X, top}) && isClear(Point{from.X, top}, Point{to.X, top}) && isClear(Point{to.X, top}, to)
}
