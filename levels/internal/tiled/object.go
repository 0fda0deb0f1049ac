package tiled

import (
	"math"
	"slices"
)

type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector { return vector{v.x + w.x, v.y + w.y} }
func (v vector) over(w vector) vector { return vector{v.x / w.x, v.y / w.y} }

func (r *reader) readObject(e *element, layer inherited) {
	if len(r.out.Objects) == maxObjects {
		r.fail(e, "a map may have at most %d objects", maxObjects)
		return
	}
	tilesets := r.tilesets
	if template := r.template(e); template != nil {
		if _, ownTile := e.attrs["gid"]; !ownTile {
			tilesets = template.tilesets
		}
		template.applyTo(e)
	}

	labels := e.labels("class", "type", "name")
	size := vector{r.number(e, "width"), r.number(e, "height")}
	var anchor vector // a shape hangs from its top left corner
	if id := r.tileID(e, "gid"); id != 0 {
		tile := r.findTile(tilesets, id)
		if len(labels) == 0 && tile.lost != nil {
			r.links.warn(e, "tileset", tile.source, tile.lost)
		}
		labels, anchor = slices.Concat(labels, tile.labels), tile.anchor
		if size == (vector{}) {
			size = r.tileSize
		}
	}

	origin := vector{r.number(e, "x"), r.number(e, "y")}.plus(layer.offset)
	foot := origin.plus(underside(size, anchor, r.number(e, "rotation"))).over(r.tileSize)
	r.out.Objects = append(r.out.Objects, Object{e.place(), labels, layer.labels, foot.x, foot.y})
}

// underside returns the middle of the bottom of the box around an object,
// from its origin. The anchor is where the origin is within the object, from 0
// to 1; the object turns about it.
func underside(size, anchor vector, degrees float64) vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	centre := vector{(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y}
	height := math.Abs(size.x*sin) + math.Abs(size.y*cos)
	return vector{centre.x*cos - centre.y*sin, centre.x*sin + centre.y*cos + height/2}
}

// template is an object in a file of its own, which others take after.
type template struct {
	object   *element
	tilesets []tilesetUse
}

// template returns an object's template, or nil if it has none that can be read.
func (r *reader) template(object *element) *template {
	source := object.attrs["template"]
	if source == "" {
		return nil
	}
	path := resolve(r.links.mapPath, source)
	found, tried := r.links.templates[path]
	if tried {
		return found
	}
	root, err := r.links.read(path, "template")
	if err == nil {
		// A reader of its own keeps the template's faults from failing the map.
		var own reader
		found = &template{root.childOrSelf("object"), own.readTilesetUses(root, path)}
		err = own.err
	}
	if err != nil {
		r.links.warn(object, "template", source, err)
		found = nil
	}
	r.links.templates[path] = found
	return found
}

// applyTo gives an object whatever it doesn't set itself.
func (t *template) applyTo(object *element) {
	ownClass := len(object.labels("class", "type")) > 0
	for _, name := range []string{"class", "type", "name", "gid", "width", "height", "rotation"} {
		if ownClass && (name == "class" || name == "type") {
			continue
		}
		if value, ok := t.object.attrs[name]; ok && object.attrs[name] == "" {
			object.attrs[name] = value
		}
	}
}
