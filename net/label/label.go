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
	printable := strings.Map(func(r rune) rune {
		switch {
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
