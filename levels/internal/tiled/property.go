package tiled

import (
	"maps"
	"slices"
	"strings"
)

// Property is a custom property of a map or an object. Its type is not kept:
// a reference to an object is that object's ID, and 0 refers to none.
type Property struct {
	Place string // for messages
	Value string
}

// Properties holds properties by name, in lower case.
type Properties map[string]Property

// Names returns the names, sorted.
func (p Properties) Names() []string { return slices.Sorted(maps.Keys(p)) }

// readProperties returns the first so many of an element's own properties.
func readProperties(e *element, most int) Properties {
	found := Properties{}
	add := func(name, place, value string) {
		if len(found) < most {
			found[fold(name)] = Property{place, strings.TrimSpace(value)}
		}
	}
	list := e.childOrSelf("properties")
	if list != e { // JSON from before Tiled 1.2 has them as members
		for _, name := range slices.Sorted(maps.Keys(list.attrs)) {
			add(name, list.place()+", "+Quote(name), list.attrs[name])
		}
	}
	for _, property := range list.all("property") {
		value, ok := property.attrs["value"]
		if !ok {
			value = string(property.text) // XML keeps a value of several lines as text
		}
		add(property.attrs["name"], property.place(), value)
	}
	return found
}

// Properties returns the object's own properties, over its template's, over its tile's.
func (o Object) Properties() Properties {
	merged := Properties{}
	for _, layer := range o.properties {
		maps.Copy(merged, layer)
	}
	return merged
}
