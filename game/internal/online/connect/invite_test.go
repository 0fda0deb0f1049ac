package connect

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"unicode"
)

// Invites and reply codes in people's chats must go on meaning the same.
const (
	sampleSecret = "0410-6105-0R3G-G28A-DQP0"
	sampleMore   = "040C1A010MF62GYB01RGBZK9"
	sampleInvite = "203.0.113.5:7777/" + sampleSecret + "/" + sampleMore
	sampleReply  = "041W-CCV4-0Z1N-19KH"
)

var sample = invite{
	address: address{"203.0.113.5", 7777},
	secret:  []byte{1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
	candidates: []candidate{
		{kindLocal, netip.MustParseAddrPort("192.168.1.5:7777")},
		{kindPublic, netip.MustParseAddrPort("203.0.113.5:7777")},
	},
}

func TestCodesKeepTheirSpelling(t *testing.T) {
	if got := sample.String(); got != sampleInvite {
		t.Errorf("the invite is %s", got)
	}
	if got := replyCode([]candidate{{kindPublic, netip.MustParseAddrPort("198.51.100.7:50000")}}, sample.secret); got != sampleReply {
		t.Errorf("the reply code is %s", got)
	}
}

func TestAddressForms(t *testing.T) {
	for text, want := range map[string]string{
		"192.168.1.5":        "192.168.1.5:7777",
		"192.168.1.5:99":     "192.168.1.5:99",
		"my-laptop.local":    "my-laptop.local:7777",
		"localhost:99":       "localhost:99",
		"2001:DB8::1":        "[2001:db8::1]:7777",
		"::1":                "[::1]:7777",
		"[::1]":              "[::1]:7777",
		"[2001:db8::1]:99":   "[2001:db8::1]:99",
		"[fe80::1%eth0]:99":  "[fe80::1%eth0]:99",
		"::ffff:192.168.1.5": "192.168.1.5:7777",
		"ANNA-WORK-DELL-XPS": "ANNA-WORK-DELL-XPS:7777",
		"'192.168.1.5:99'\n": "192.168.1.5:99",
	} {
		if inv, err := parseInvite(text); err != nil || inv.String() != want {
			t.Errorf("%q gave %v, %v; want %s", text, inv, err, want)
		}
	}
}

func TestBadInvitesNameTheCause(t *testing.T) {
	newer := codeSymbols([]byte{listFormat + 1}, sample.secret)
	group := codeSymbols(encodeCandidates([]candidate{{kindLocal, netip.MustParseAddrPort("224.0.0.1:9")}}), sample.secret)
	for text, want := range map[string]string{
		"":                                   "missing",
		":7777":                              "missing",
		"host:0":                             "port",
		"host:70000":                         "port",
		"192.168.1":                          "neither",
		"192.168.1.300":                      "neither",
		"two words":                          "neither",
		"evil\x1b[2J":                        "neither",
		"0.0.0.0":                            "one machine",
		"224.0.0.1":                          "one machine",
		"https://example.com":                "isn't an invite",
		strings.Repeat("a", 2000):            "too long",
		"host/x":                             "typo",
		"host/" + sampleSecret[:19]:          "typo",
		sampleInvite[:len(sampleInvite)-3]:   "cut short",
		"host/" + sampleSecret + "/" + group: "typo",
		"host/" + sampleSecret + "/" + newer: "upgrade",
		sampleReply:                          "reply code",
	} {
		_, err := NewDialer(text, Options{})
		if !errors.As(err, new(*InviteError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want a word of %q", text, err, want)
		}
	}
}

// An invite that is refused here is neither printed nor looked up in the DNS.
func TestMisplacedSecretsAreKept(t *testing.T) {
	lower, bare := strings.ToLower(sampleSecret), strings.ReplaceAll(sampleSecret, "-", "")
	for _, text := range []string{
		sampleSecret, lower, bare, lower + "/" + sampleMore,
		"laptop" + lower, "10.0.0.1:7777 " + lower, "10.0.0.1:7777:" + bare,
		"10.0.0.1:7777 " + sampleSecret + " " + sampleMore,
		"laptop-" + strings.Replace(sampleSecret, "4", "5", 1),
		strings.ToLower(sampleReply), "turn:panda:0R3G/x@relay",
	} {
		if _, err := parseInvite(text); err == nil || strings.Contains(strings.ToUpper(err.Error()), "0R3G") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestPastingIsForgiven(t *testing.T) {
	for _, text := range []string{
		strings.ToLower(sampleInvite),
		strings.ReplaceAll(sampleInvite, "-", ""),
		strings.ReplaceAll(sampleInvite, "-", " "),
		strings.ReplaceAll(sampleInvite, "-", "–"),
		strings.ReplaceAll(sampleInvite, "/", " /\r\n"),
		"  \"" + sampleInvite + "\"\r\n",
		"\ufeff“" + sampleInvite + "”",
		"`" + sampleInvite + "`",
		"(" + sampleInvite + ").",
		"**" + sampleInvite + "**",
		"  backpaw join " + sampleInvite + "\n",
		"`./backpaw watch '" + sampleInvite + "'`",
		strings.ReplaceAll(sampleInvite, "/", `\`),
		"203.0.113.5/" + strings.NewReplacer("0", "o", "1", "l").Replace(sampleSecret+"/"+sampleMore),
	} {
		if inv, err := parseInvite(text); err != nil || !reflect.DeepEqual(inv, sample) {
			t.Errorf("%q gave %v, %v", text, inv, err)
		}
	}
}

// typos returns code with every possible symbol changed, left out, doubled or
// swapped with the next.
func typos(code string) (all []string) {
	for i := range len(code) {
		for _, symbol := range "0123456789ABCDEFGHJKMNPQRSTUVWXYZ" {
			all = append(all, code[:i]+string(symbol)+code[i+1:])
		}
		all = append(all, code[:i]+code[i+1:], code[:i+1]+code[i:])
		if i > 0 {
			all = append(all, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
	}
	return all
}

func TestEveryTypoInASecretIsReportedAsOne(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for range 20 {
		secret := make([]byte, secretBytes)
		_, _ = random.Read(secret)
		code := codeSymbols(secret, nil)
		for _, typo := range typos(code) {
			_, err := parseInvite("host/" + typo)
			if reported := err != nil && strings.Contains(err.Error(), "typo"); reported != (typo != code) {
				t.Fatalf("%s for %s gave %v", typo, code, err)
			}
		}
	}
}

func TestEveryTypoInAReplyCodeIsCaught(t *testing.T) {
	code := strings.ReplaceAll(sampleReply, "-", "")
	for _, typo := range typos(code) {
		if _, err := parseCandidates(typo, sample.secret); (err == nil) != (typo == code) {
			t.Errorf("%s gave %v", typo, err)
		}
	}
	if _, err := parseCandidates(code, make([]byte, secretBytes)); err == nil {
		t.Error("the code answered another invite")
	}
}

func FuzzParseInvite(f *testing.F) {
	f.Add(sampleInvite)
	f.Add(linkTo(examplePage, invite{address: address{"fd00::5", 7}, pin: [32]byte{1}}.String()))
	f.Add("[fe80::1%eth0]:99/" + sampleSecret)
	f.Fuzz(func(t *testing.T, text string) {
		inv, err := parseInvite(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error %q isn't safe to print", err)
			}
			return
		}
		if again, err := parseInvite(inv.String()); err != nil || !reflect.DeepEqual(again, inv) {
			t.Fatalf("%q came back as %v, %v", inv, again, err)
		}
	})
}

func FuzzDecodeCandidates(f *testing.F) {
	f.Add(encodeCandidates(append(sample.candidates[:2:2], candidate{kindRelay, netip.MustParseAddrPort("[2001:db8::1]:9")})))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := parseCandidates(codeSymbols(data, nil), nil)
		if err != nil {
			return
		}
		if again, err := decodeCandidates(encodeCandidates(list)); err != nil || !reflect.DeepEqual(again, list) || len(list) > maxCandidates {
			t.Fatalf("%v came back as %v, %v", list, again, err)
		}
	})
}
