package connect

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestEachFrontEndWordsTheWayOut(t *testing.T) {
	cause := errors.New("no luck")
	err := fmt.Errorf("hosting: %w", &Problem{Cause: cause, Remedies: []Remedy{AskToForwardPort, UseRelay}, Port: 7})
	if got := err.Error(); got != "hosting: no luck" {
		t.Errorf("by itself it says %q", got)
	}
	wording := Wording{UseRelay: "press the red button"}
	const want = "osting: no luck; have the host forward UDP port 7 on their router, or press the red button"
	if got := wording.Explain(err); got.Error() != "h"+want || !errors.Is(got, cause) {
		t.Errorf("explained, it is %q", got)
	}
	if got := wording.Tell(Notice{Text: "Oh.", Err: err}); got != "Oh. H"+want+"." {
		t.Errorf("as a notice it is %q", got)
	}
	if wording.Explain(nil) != nil || wording.Explain(cause).Error() != "no luck" {
		t.Error("what is no problem was changed")
	}
}

func TestEveryRemedyHasPlainWords(t *testing.T) {
	for remedy := range remedyCount {
		if text := new(Problem).plain(remedy); text == "" || strings.Contains(text, "--") {
			t.Errorf("remedy %d is %q", remedy, text)
		}
	}
}
