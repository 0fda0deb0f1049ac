package match

import (
	"strings"
	"testing"

	"backpaw/net/netplay"
)

func TestAnEndNamesWhoseDoingItWas(t *testing.T) {
	for words, end := range map[string]netplay.End{
		"Nothing came from Mei for":            {Outcome: netplay.Timeout, By: "Mei"},
		"Nothing came from another player for": {Outcome: netplay.Timeout},
		"Another player left.":                 {Outcome: netplay.Left, Reason: netplay.Goodbye},
	} {
		if got := explain(end); !strings.HasPrefix(got, words) {
			t.Errorf("got %q, want %q", got, words)
		}
	}
}
