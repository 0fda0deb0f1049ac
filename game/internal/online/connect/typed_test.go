package connect

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"backpaw/net/nat"
)

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func digitsFrom(zero rune) func(string) string {
	return func(text string) string {
		return strings.Map(func(r rune) rune {
			if r >= '0' && r <= '9' {
				return zero + r - '0'
			}
			return r
		}, text)
	}
}

// What happens inside a text on its way from one player to the other.
var habits = map[string]func(string) string{
	"nothing":               replacing(),
	"a full-width colon":    replacing(":", "："),
	"all full-width":        width.Widen.String,
	"a Chinese keyboard":    replacing(":", "：", ".", "。", "/", "、", "[", "【", "]", "】"),
	"a Japanese keyboard":   replacing(":", "：", ".", "。", "/", "・", "-", "ー", "[", "「", "]", "」"),
	"half-width Japanese":   replacing(".", "｡", "/", "･", "-", "ｰ"),
	"Arabic digits":         digitsFrom('٠'),
	"Persian digits":        digitsFrom('۰'),
	"Devanagari digits":     digitsFrom('०'),
	"monospace digits":      digitsFrom('𝟶'),
	"direction marks":       replacing(":", "\u200e:", ".", "\u2066.\u2069"),
	"hints for line breaks": replacing(".", ".\u200b", "-", "\u00ad\u2011", "7", "7\ufe0f"),
	"typographer's dashes":  replacing("-", "−"),
}

// What is put around it.
var wrappings = []string{
	"%s", "%s/", "%s／", "%s.", "%s。", "%s、", "%s，", "%s！", "%s:", "%s…", "%s/.", " %s\r\n", "\u3000%s\u00a0", "\u202a%s\u202c",
	"「%s」", "『%s』", "【%s】", "《%s》", "（%s）", "[%s]", "{%s}", "<%s>", "«\u202f%s\u202f»", "“%s”", "`%s`", "**%s**",
}

// readsAlike requires that parse takes every typed form of each clean text for that text.
func readsAlike[T any](t *testing.T, parse func(string) (T, error), cleanTexts ...string) {
	t.Helper()
	for _, clean := range cleanTexts {
		want, err := parse(clean)
		if err != nil {
			t.Fatalf("%q gave %v", clean, err)
		}
		for habit, apply := range habits {
			for _, wrapping := range wrappings {
				text := fmt.Sprintf(wrapping, apply(clean))
				if got, err := parse(text); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("with %s, %q gave %v, %v", habit, text, got, err)
				}
			}
		}
	}
}

func TestTypedTextReadsLikeCleanText(t *testing.T) {
	readsAlike(t, parseInvite, "127.0.0.1:21000", "127.0.0.1", "my-laptop.local:99", "[2001:db8::1]:99", "[::1]", "::1",
		"[::1]:99/"+sampleSecret, sampleInvite, "backpaw join "+sampleInvite)
	readsAlike(t, func(code string) ([]candidate, error) { return parseReplyCode(code, sample.secret) },
		sampleReply, "Send them this reply code to paste: "+sampleReply)
	readsAlike(t, parseListen, "7777", ":7777", "0.0.0.0:99", "[::]:99", "[::]")
	readsAlike(t, parseSTUN, "stun.example.org", "stun:stun.example.org:19302", "[2001:db8::1]:99")
	// No habit touches this password.
	readsAlike(t, parseRelay, "turn:ann:竹@my-relay.example:99", "turns:ann:竹@[2001:db8::1]", "turn:ann:竹@10.0.0.1?transport=tcp")
}

func TestOtherWaysToWriteAnAddress(t *testing.T) {
	for _, text := range []string{
		"http://127.0.0.1:21000/", "udp://127.0.0.1:21000", "127.0.0.1 : 21000", "127. 0. 0. 1: 21000", "127,0,0,1:21000",
		"$ ./backpaw join 127.0.0.1:21000", "127.0.0.1;21000", "hey, join me at 20:00 on 127.0.0.1:21000, see you!",
	} {
		if inv, err := parseInvite(text); err != nil || inv.String() != "127.0.0.1:21000" {
			t.Errorf("%q gave %v, %v", text, inv, err)
		}
	}
	if inv, err := parseInvite("join me: " + sampleInvite + ". See you!"); err != nil || inv.String() != sampleInvite {
		t.Errorf("a chat line gave %v, %v", inv, err)
	}
	for _, unclear := range []string{"try 10.0.0.1:1 or 10.0.0.2:1", "try 10.0.0.1:1 /" + sampleSecret, "try 10.0.0.1:1/ ABCD"} {
		if inv, err := parseInvite(unclear); err == nil {
			t.Errorf("%q gave %v", unclear, inv)
		}
	}
}

func TestARelaysPasswordIsNeverChanged(t *testing.T) {
	symbols := []rune("aZ9 .,:/@-\\[]'ａ９。、：／＠ー・「\u200e\u00ad٣ﬁé")
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		password := make([]rune, 1+random.IntN(6))
		for i := range password {
			password[i] = symbols[random.IntN(len(symbols))]
		}
		want, err := nat.ParseRelay("turn:ann:" + string(password) + "@relay.example?transport=tcp")
		if err != nil {
			t.Fatal(err)
		}
		for _, form := range []string{
			"turn:ann:%s@relay.example?transport=tcp",
			"“Turn://ann:%s@Relay.example/?transport=TCP”.",
			"ｔｕｒｎ：\u200eａｎｎ：%s＠ｒｅｌａｙ。ｅｘａｍｐｌｅ？ｔｒａｎｓｐｏｒｔ＝ｔｃｐ",
		} {
			if got, err := parseRelay(fmt.Sprintf(form, string(password))); err != nil || got != want {
				t.Fatalf("%q in %q gave %#v, %v", string(password), form, got, err)
			}
		}
	}
}
