package shell

import (
	"errors"
	"testing"

	"backpaw/game/internal/online/connect"
)

func TestErrorsBecomeSafeSentences(t *testing.T) {
	for text, want := range map[string]string{
		"no answer":               "No answer.",
		"cat.paw: not a replay.":  "cat.paw: not a replay.",
		"evil\u202e host\n\nnext": "Evil host\nnext.",
	} {
		if got := Sentence(errors.New(text)); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestTheMenusNameTheirOwnControls(t *testing.T) {
	err := connect.NewProblem(errors.New("no answer from --internet.example"), connect.UseRelay)
	if got := Sentence(err); got != "No answer from --internet.example; have one of you enter a TURN server under Settings, Relay." {
		t.Errorf("got %q", got)
	}
}
