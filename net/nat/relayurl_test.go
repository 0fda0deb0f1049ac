package nat

import (
	"fmt"
	"testing"
)

var relayURLs = map[string]string{
	"turn:ann:pw@relay.example":                  "ann pw relay.example:3478 true",
	"turn://ann:pw@relay.example:99/\n":          "ann pw relay.example:99 true",
	"turn:ann:pw@[2001:db8::1]":                  "ann pw [2001:db8::1]:3478 true",
	"turn:ann:pw@relay.example?transport=tcp":    "ann pw relay.example:3478 false",
	"turns:ann:pw@relay.example":                 "ann pw relay.example:5349 false",
	"turn:1700%3Aann:a+b/c=:@d@relay.example:80": "1700:ann a+b/c=:@d relay.example:80 true",

	"":                                   "",
	"relay.example":                      "",
	"turn:relay.example":                 "",
	"turn:ann@relay.example":             "",
	"turn:ann:pw@":                       "",
	"turn:ann:%@relay.example":           "",
	"stun:ann:pw@relay.example":          "",
	"turn:ann:pw@relay.example:70000":    "",
	"turns:ann:pw@host?transport=udp":    "",
	"turn:ann:pw@host?transport=pigeons": "",
}

func TestParseRelay(t *testing.T) {
	for text, want := range relayURLs {
		got := ""
		if server, err := ParseRelay(text); err == nil {
			got = fmt.Sprint(server.user, " ", server.password, " ", server, " ", server.UDP())
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func FuzzParseRelay(f *testing.F) {
	for text := range relayURLs {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if server, err := ParseRelay(text); err == nil && (server.uri.Host == "" || server.password == "") {
			t.Errorf("%q gave %#v", text, server)
		}
	})
}
