package levels

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"backpaw/levels/internal/tiled"
	"backpaw/net/label"
)

var (
	arenaProperties = []string{"name", "theme", "format", "bodylimit", "swarm"}
	stageProperties = []string{"stage", "level", "scope", "matrix", "par", "feat", "featcount", "motto", "hint"}
)

// readStage sets Stage, if the map's properties make it one.
func (a *Arena) readStage(source *tiled.Map, format int) error {
	kind := source.Properties["stage"]
	switch {
	case format < partsFormat && slices.Contains(stageKinds, fold(kind.Value)):
		a.warn("%s: ignored, since format %d has no stages; to make it one, %s %d", kind.Place, format, optIn, partsFormat)
		return nil
	case format < partsFormat:
		return nil
	case kind.Value == "":
		for _, name := range stageProperties {
			if property := source.Properties[name]; property.Value != "" {
				a.warn("%s: ignored, since the map is no stage; %s", property.Place, makeStage())
			}
		}
		return nil
	}

	r := stageReader{arena: a, source: source}
	a.Stage = &Stage{
		Kind:      r.word("stage", stageKinds...),
		Level:     r.number("level", 1, 1, maxLevel),
		Bubble:    r.word("scope", "owner", "bubble") == "bubble",
		Backlash:  r.word("matrix", "paper", "backlash") == "backlash",
		ParTicks:  r.par(),
		Feat:      r.word("feat", feats...),
		FeatCount: r.number("featcount", 0, 0, maxFeatCount),
		Motto:     r.text("motto", maxMottoRunes),
		Hint:      r.text("hint", maxHintRunes),
	}
	switch s := a.Stage; {
	case s.Feat == "peach" && s.FeatCount != 0:
		s.FeatCount = 0
		a.warn("%s: ignored, since the feat peach counts nothing; remove it", source.Properties["featcount"].Place)
	case slices.Contains(featsOfAtLeast, s.Feat) && s.FeatCount == 0:
		a.warn("%s: every win has at least 0 %s; set featcount to the number to reach", source.Properties["feat"].Place, s.Feat)
	}
	known := slices.Concat(stageProperties, arenaProperties)
	for _, name := range source.Properties.Names() {
		if !slices.Contains(known, name) {
			a.warn("%s: ignored, since it is not %s", source.Properties[name].Place, oneOf(known))
		}
	}
	return r.err
}

func makeStage() string { return "set the map property stage to " + oneOf(stageKinds) }

// stageReader reads a map's properties, and keeps the first error.
type stageReader struct {
	arena  *Arena
	source *tiled.Map
	err    error
}

func (r *stageReader) fail(property tiled.Property, allowed string) {
	if r.err == nil {
		r.err = fmt.Errorf("%s: it is %s, but must be %s", property.Place, tiled.Quote(property.Value), allowed)
	}
}

// word returns the first of the choices if the property is absent.
func (r *stageReader) word(name string, choices ...string) string {
	property := r.source.Properties[name]
	if word := fold(property.Value); slices.Contains(choices, word) {
		return word
	} else if word != "" {
		r.fail(property, oneOf(choices))
	}
	return choices[0]
}

func (r *stageReader) number(name string, absent, least, most int32) int32 {
	value, err := numberProperty(r.source, name, absent, least, most)
	if r.err == nil {
		r.err = err
	}
	return value
}

func (r *stageReader) par() int32 {
	property := r.source.Properties["par"]
	if property.Value == "" {
		return usualParTicks
	}
	ticks, ok := parseNumber(property.Value, true)
	if !ok || ticks < 1 || ticks > maxParTicks {
		r.fail(property, "a number of seconds, over 0 and up to "+seconds(maxParTicks))
	}
	return ticks
}

func (r *stageReader) text(name string, mostRunes int) string {
	property := r.source.Properties[name]
	if utf8.RuneCountInString(label.Clean(property.Value, 2*mostRunes)) > mostRunes {
		r.arena.warn("%s: it is cut to %d characters; shorten it", property.Place, mostRunes)
	}
	return label.Clean(property.Value, mostRunes)
}

// parseNumber reads a whole number, or seconds as ticks. What is huge stays out of every range.
func parseNumber(text string, isTime bool) (int32, bool) {
	const huge = 999_999
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || !isTime && value != math.Trunc(value) {
		return 0, false
	}
	value = min(max(value, -huge), huge)
	if isTime && value != 0 {
		// A moment must not round to 0, which stands for none or the usual.
		value = math.Copysign(max(1, math.Round(math.Abs(value)*ticksPerSecond)), value)
	}
	return int32(value), true
}
