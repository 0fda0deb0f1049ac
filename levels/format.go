package levels

import "backpaw/levels/internal/tiled"

const (
	newestFormat = 2 // of those that this package reads
	partsFormat  = 2 // the first that has parts and stages

	optIn = "set the map property format to"
)

// Format returns the oldest format that can hold the arena: 1, or 2 if it has
// planks, pillars, parts, a stage or more than two starts.
// Rules 1 play only format 1.
func (a *Arena) Format() int {
	format := 1
	if len(a.Players) > playerStarts || len(a.Parts) > 0 || a.Stage != nil {
		format = 2
	}
	for _, r := range roles {
		if len(*r.points(a)) > 0 {
			format = max(format, r.format)
		}
	}
	return format
}

// formatOf returns the format that a map opts in to. Words of a later one mean
// nothing in it, since an old map may use them for its decorations. For the
// same reason a value that makes no sense is no error.
func (a *Arena) formatOf(source *tiled.Map) int {
	property := source.Properties["format"]
	switch format, ok := parseNumber(property.Value, false); {
	case property.Value == "":
	case !ok || format < 1:
		a.warn("%s: ignored, since %s is not 1 or 2", property.Place, tiled.Quote(property.Value))
	case format > newestFormat:
		a.warn("%s: it is read as format %d, the newest that this Backpaw knows; upgrade to get all of the map", property.Place, newestFormat)
		return newestFormat
	default:
		return int(format)
	}
	return 1
}
