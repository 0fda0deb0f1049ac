package connect

import (
	"strings"
	"testing"
	"unicode"
)

func TestBadOptions(t *testing.T) {
	for _, options := range []Options{
		{Listen: ":99999"}, {Listen: "a b"}, {STUN: ":3478"}, {Relay: "turn:hunter2@host"},
		{STUN: "turn:a:hunter2@host"}, {Listen: "turn:a:hunter2@host"},
	} {
		if err := options.Check(); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v gave %v", options, err)
		}
	}
	if err := (Options{Listen: "7777", STUN: "stun:host", Relay: "turn:a:b@host"}).Check(); err != nil {
		t.Error(err)
	}
}

func TestOtherWaysToWriteAnOption(t *testing.T) {
	if got := (Options{STUN: "STUN://stun.example.org/"}).stunServer().String(); got != "stun.example.org:3478" {
		t.Errorf("the STUN server is %s", got)
	}
	if blank := (Options{Listen: " ", STUN: "\u200b", Relay: "\u3000"}); blank.Check() != nil || blank.stunServer().String() != DefaultSTUN {
		t.Errorf("blank options gave %v and %v", blank.Check(), blank.stunServer())
	}
	for _, options := range []Options{{Listen: "."}, {STUN: "?"}, {Relay: "/"}, {STUN: "turn：a：hunter2＠host"}} {
		if err := options.Check(); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v gave %v", options, err)
		}
	}
}

func FuzzTypedOptions(f *testing.F) {
	f.Add("「：：1」：7777。")
	f.Add("turn：ann：pw＠relay。example／")
	f.Fuzz(func(t *testing.T, text string) {
		_, replyErr := parseReplyCode(text, sample.secret)
		for _, err := range []error{replyErr, Options{Listen: text}.Check(), Options{STUN: text}.Check(), Options{Relay: text}.Check()} {
			if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error %q isn't safe to print", err)
			}
		}
		if a, err := parseListen(text); err == nil {
			if again, err := parseListen(a.String()); err != nil || again != a {
				t.Fatalf("%v came back as %v, %v", a, again, err)
			}
		}
	})
}
