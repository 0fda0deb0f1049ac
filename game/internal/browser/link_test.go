package browser

import (
	"net/url"
	"strings"
	"testing"
)

func TestParseLink(t *testing.T) {
	for fragment, want := range map[string]Link{
		"":                          {},
		"#":                         {},
		"#credits":                  {},
		"#join=[::1]:7777/ab-cd":    {Invite: "[::1]:7777/ab-cd"},
		"#watch=%5B::1%5D:7777&bot": {Invite: "%5B::1%5D:7777", Watch: true, Bot: true},
		"bot&from=chat&join=a=b":    {Invite: "a=b", Bot: true},
	} {
		if got, err := ParseLink(fragment); got != want || err != nil {
			t.Errorf("%q gives %+v, %v; want %+v", fragment, got, err, want)
		}
	}
	for fragment, want := range map[string]string{
		"#join=":     "no invite",
		"#watch&bot": "no invite",
		"#join=" + strings.Repeat("a", maxFragmentBytes): "over 4096",
	} {
		if _, err := ParseLink(fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives %v; want %q", fragment, err, want)
		}
	}
}

// Whatever was pasted as an invite comes back from the address, and the same after any number of reloads.
func FuzzLink(f *testing.F) {
	f.Add("[::1]:7777/ab-cd", true, false)
	f.Add("https://example.org/backpaw.html#join=%5B::1%5D:1/ab&bot", false, true)
	f.Add(" <b>熊猫`\"\x00\xff", false, false)
	f.Fuzz(func(t *testing.T, invite string, watch, bot bool) {
		if stray, err := ParseLink(invite); err == nil && strings.Contains(stray.Invite, "&") {
			t.Errorf("%q gives the invite %q", invite, stray.Invite)
		}
		fragment := Link{invite, watch, bot}.Fragment()
		if invite == "" || len(fragment) > maxFragmentBytes {
			return
		}
		got, err := ParseLink(fragment)
		if err != nil || got.Watch != watch || got.Bot != bot || got.Fragment() != fragment {
			t.Fatalf("%q gives %+v, %v", fragment, got, err)
		}
		if want, err := url.PathUnescape(invite); err == nil {
			if decoded, _ := url.PathUnescape(got.Invite); decoded != want {
				t.Errorf("%q comes back as %q", want, decoded)
			}
		}
	})
}
