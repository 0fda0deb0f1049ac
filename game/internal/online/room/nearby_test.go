package room

import (
	"testing"

	"backpaw/game/internal/online/connect"
)

func TestTheAnnouncedAddressIsWhereTheHostListens(t *testing.T) {
	for want, invites := range map[string][]string{
		"127.0.0.1:5":     {"127.0.0.1:5"},
		"[2001:db8::1]:5": {"[2001:db8::1]:5/SECRET"},
		"0.0.0.0:5":       {"10.0.0.2:5/SECRET", "127.0.0.1:5/SECRET"},
		"[::]:5":          {"10.0.0.2:5", "[2001:db8::1]:5", "127.0.0.1:5"},
	} {
		if got := boundAddress(connect.Options{}, invites); got.String() != want {
			t.Errorf("%v gave %v, want %s", invites, got, want)
		}
	}
	const none = "invalid AddrPort"
	for listen, want := range map[string]string{
		"": "[::]:7777", ":5": "[::]:5", "5": "[::]:5", "10.0.0.2": "10.0.0.2:7777", "127.0.0.1:5": "127.0.0.1:5", "[::1]": "[::1]:7777",
		":0": none, "127.0.0.1:0": none, "localhost": none, "localhost:5": none, "::1": none,
	} {
		if got := boundAddress(connect.Options{Internet: true, Listen: listen}, []string{"203.0.113.1:9/SECRET/MORE"}); got.String() != want {
			t.Errorf("an Internet game at %q gave %v, want %s", listen, got, want)
		}
	}
}
