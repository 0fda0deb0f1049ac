// Package label makes other people's text safe to show.
package label

import (
	"strings"
	"unicode"
)

// MaxName is the length of a player's name, in characters.
const MaxName = 16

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

// Name returns a cleaned player's name, or fallback if nothing is left of it.
func Name(text, fallback string) string {
	if name := Clean(text, MaxName); name != "" {
		return name
	}
	return fallback
}
