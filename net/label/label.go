// Package label makes other people's text safe to show: a player's name, a
// map's title, the reason for which a connection closed.
package label

import (
	"strings"
	"unicode"
)

// Clean returns text as one line of at most maxRunes printable characters.
// It drops all that could steer a terminal or reorder the text around it.
func Clean(text string, maxRunes int) string {
	var previous rune
	printable := strings.Map(func(r rune) rune {
		spells := unicode.Is(unicode.Join_Control, r) && unicode.In(previous, spelledWithJoiners...)
		previous = r
		switch {
		case spells:
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r) || r == unicode.ReplacementChar:
			return -1
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(printable), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), maxRunes)]))
}

// spelledWithJoiners is the scripts in which an invisible joiner or non-joiner changes how a word is written.
var spelledWithJoiners = []*unicode.RangeTable{
	unicode.Arabic, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya,
	unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala,
}
