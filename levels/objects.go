package levels

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"backpaw/levels/internal/tiled"
)

// role is what an object in a map can be.
type role struct {
	name          string
	format        int   // the first that has it
	isProp        bool  // it counts against the body limit
	width, height int32 // the room that it needs, in pixels
	symbol        byte  // in Grid
	points        func(*Arena) *[]Point
}

var (
	player  = role{"player", 1, false, 30, 60, 'P', func(a *Arena) *[]Point { return &a.Players }}
	spawner = role{"spawner", 1, false, 32, 32, 'S', func(a *Arena) *[]Point { return &a.Spawners }}
	crate   = role{"crate", 1, true, 32, 32, 'C', func(a *Arena) *[]Point { return &a.Crates }}
	boulder = role{"boulder", 1, true, 48, 48, 'O', func(a *Arena) *[]Point { return &a.Boulders }}
	plank   = role{"plank", 2, true, 160, 16, '-', func(a *Arena) *[]Point { return &a.Planks }}
	pillar  = role{"pillar", 2, true, 32, 96, 'I', func(a *Arena) *[]Point { return &a.Pillars }}

	// A role's index is its number in the encoding, so a new one goes last.
	roles = [...]role{player, spawner, crate, boulder, plank, pillar}
)

// roleOf goes by an object's first label that names a role of a format, such as "crate",
// "crates" or "player 2". An object with no label of its own goes by its layer's.
func roleOf(object tiled.Object, format int) (role, bool) {
	labels := object.Labels
	if len(labels) == 0 {
		labels = object.LayerLabels
	}
	for _, label := range labels {
		word := strings.TrimRight(label, "0123456789 _-")
		for _, r := range roles {
			if r.format <= format && (word == r.name || word == r.name+"s") {
				return r, true
			}
		}
	}
	return role{}, false
}

// roleNames lists the roles of a format, for a message.
func roleNames(format int) string {
	var names []string
	for _, r := range roles {
		if r.format <= format {
			names = append(names, r.name)
		}
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// placeObjects adds a map's objects. The corner is the map's cell at the arena's top left.
func (a *Arena) placeObjects(objects []tiled.Object, corner image.Point, format int) {
	const optIn = "set the map property format to"
	for _, object := range objects {
		r, known := roleOf(object, format)
		newer, isNewer := roleOf(object, newestFormat)
		switch {
		case r.name == player.name && format == 1 && len(a.Players) == playerStarts:
			a.warn("%s: ignored, since an arena has at most %d players in format 1; for up to %d, %s 2", object.Place, playerStarts, mostStarts, optIn)
		case known:
			a.placeObject(r, object.Place, Point{toPixels(object.X, corner.X), toPixels(object.Y, corner.Y)})
		case isNewer:
			a.warn("%s: ignored, since format %d has no %s; to make it one, %s %d", object.Place, format, newer.name, optIn, newer.format)
		case len(object.Labels) > 0:
			a.warn("%s: ignored, since %s is not %s", object.Place, tiled.Quote(object.Labels[0]), roleNames(format))
		default:
			a.warn("%s: ignored, since it has no class; make it a %s", object.Place, roleNames(format))
		}
	}
	a.sortObjects()
}

// toPixels clamps what is far outside, where it stays outside.
func toPixels(cells float64, corner int) int32 {
	return int32(math.Round(TileSize * min(max(cells-float64(corner), -MaxSide), 2*MaxSide)))
}

func (a *Arena) placeObject(r role, place string, wanted Point) {
	if most := a.capacity(r); len(*r.points(a)) >= most {
		a.warn("%s: ignored, since %s", place, a.describeLimit(r))
		return
	}
	fault := "in a wall"
	if !a.contains(wanted) {
		fault = "outside the map"
	}
	at, ok := a.nearestRoom(r, wanted)
	if !ok {
		a.warn("%s: ignored, since this %s is %s", place, r.name, fault)
		return
	}
	// A slip of the mouse isn't worth a word.
	if distanceSquared(at, wanted) > TileSize*TileSize/2 {
		a.warn("%s: this %s is %s, so it is moved to the nearest room", place, r.name, fault)
	}
	*r.points(a) = append(*r.points(a), at)
}

// sortObjects keeps the order of a file's objects from affecting play: players
// go from left to right, and the rest from the bottom up.
func (a *Arena) sortObjects() {
	slices.SortFunc(a.Players, func(p, q Point) int { return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y)) })
	for _, r := range roles[1:] {
		slices.SortFunc(*r.points(a), func(p, q Point) int { return cmp.Or(cmp.Compare(q.Y, p.Y), cmp.Compare(p.X, q.X)) })
	}
}
