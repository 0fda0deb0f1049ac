package tiled

import (
	"math"
	"strings"
)

type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector { return vector{v.x + w.x, v.y + w.y} }
func (v vector) over(w vector) vector { return vector{v.x / w.x, v.y / w.y} }

// box returns the corners of a rectangle, from its origin. The anchor is where
// the origin is within it, from 0 to 1.
func box(size, anchor vector) []vector {
	left, top := -anchor.x*size.x, -anchor.y*size.y
	return []vector{{left, top}, {left + size.x, top}, {left, top + size.y}, {left + size.x, top + size.y}}
}

// corners returns the first corners of a polygon or polyline, from its origin.
// Other objects have none.
func (r *reader) corners(object *element) []vector {
	var corners []vector
	for _, e := range object.children {
		switch e.tag {
		case "corner":
			corners = append(corners, vector{r.number(e, "x"), r.number(e, "y")})
		case "polygon", "polyline":
			pairs := strings.Fields(e.attrs["points"])
			if len(e.attrs["points"]) == maxAttrBytes && len(pairs) > 0 {
				pairs = pairs[:len(pairs)-1] // it may be cut short
			}
			for _, pair := range pairs[:min(len(pairs), maxCorners)] {
				x, y, _ := strings.Cut(pair, ",")
				corners = append(corners, vector{r.parseNumber(e, "a corner's x", x), r.parseNumber(e, "a corner's y", y)})
			}
		}
	}
	return corners[:min(len(corners), maxCorners)]
}

// measure returns the middle of the bottom of the box around an outline that
// is turned about its origin, and that box's size.
func measure(outline []vector, degrees float64) (underside, size vector) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	left, right, top, bottom := math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
	for _, corner := range outline {
		x, y := corner.x*cos-corner.y*sin, corner.x*sin+corner.y*cos
		left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
	}
	return vector{(left + right) / 2, bottom}, vector{right - left, bottom - top}
}
