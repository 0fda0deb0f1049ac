package tiled

import (
	"math"
	"strconv"
	"strings"
)

// number reads an attribute, which is 0 if absent.
func (r *reader) number(e *element, name string) float64 {
	text, ok := e.attrs[name]
	if !ok {
		return 0
	}
	return r.parseNumber(e, name, text)
}

func (r *reader) parseNumber(e *element, name, text string) float64 {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > maxCoordinate {
		r.fail(e, "%s is %s; it must be a number within ±%d", name, Quote(text), maxCoordinate)
		return 0
	}
	return value
}

func (r *reader) integer(e *element, name string) int {
	value := r.number(e, name)
	if value != math.Trunc(value) {
		r.fail(e, "%s is %v; it must be a whole number", name, value)
	}
	return int(value)
}

// size reads an attribute that must be there, and positive.
func (r *reader) size(e *element, name string) int {
	value := r.integer(e, name)
	if _, ok := e.attrs[name]; !ok {
		r.fail(e, "%s is missing", name)
	} else if value < 1 {
		r.fail(e, "%s is %d; it must be at least 1", name, value)
	}
	return max(value, 1)
}

// flag reads XML's 0 and 1, and JSON's false and true.
func (r *reader) flag(e *element, name string, absent bool) bool {
	text, ok := e.attrs[name]
	if !ok {
		return absent
	}
	value, err := strconv.ParseBool(fold(text))
	if err != nil {
		r.fail(e, "%s is %s; it must be 0 or 1", name, Quote(text))
	}
	return value
}

// tileID reads a global tile ID, which is 0 if absent.
func (r *reader) tileID(e *element, name string) uint32 {
	text, ok := e.attrs[name]
	if !ok {
		return 0
	}
	id, ok := parseTileID(text)
	if !ok {
		r.fail(e, "%s is %s, which is not a tile number", name, Quote(text))
	}
	return id
}

// ParseID reads an object's ID. Scripts may write 7 as 7.0.
func ParseID(text string) (id int, ok bool) {
	id, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
	return id, err == nil
}

// id returns an object's ID, or 0 if it has none.
func (e *element) id() int {
	id, _ := ParseID(e.attrs["id"])
	return id
}

// flipFlags are the top bits of a global tile ID, which flip and turn the tile.
const flipFlags = 0xf000_0000

// parseTileID also takes what scripts write: 7.0, and negative numbers for flipped tiles.
func parseTileID(text string) (id uint32, ok bool) {
	value, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(text), ".0"), 10, 64)
	return uint32(value) &^ flipFlags, err == nil && value >= math.MinInt32 && value <= math.MaxUint32
}
