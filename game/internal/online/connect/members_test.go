package connect

import (
	"errors"
	"fmt"
	"net/netip"
	"testing"
)

func TestAMemberIsDialledOnlyAsFarAsTheInviteReached(t *testing.T) {
	var offered []netip.AddrPort
	for _, text := range []string{"127.0.0.1:5", "192.168.1.9:5", "11.0.0.9:5", "224.0.0.251:5353", "169.254.169.254:80"} {
		offered = append(offered, netip.MustParseAddrPort(text))
	}
	inWorld(t, func(w *world) {
		for invite, want := range map[string]string{
			"127.0.0.1:7777":   "[127.0.0.1:5]",
			"192.168.1.5:7777": "[192.168.1.9:5]",
			"11.0.0.5:7777":    "[192.168.1.9:5 11.0.0.9:5]",
		} {
			members, err := w.guest(invite, Options{Socket: w.socket("192.168.1.7:0")}).Members(w.Context())
			w.must(err)
			if got := fmt.Sprint(members.reach.filter(offered)); got != want {
				w.Errorf("after %s it would dial %s", invite, got)
			}
			if onLoopback := members.reach == oneMachine; onLoopback != (len(members.Offered()) == 0) {
				w.Errorf("after %s it offers %v", invite, members.Offered())
			}
			if _, err := members.Dial(w.Context(), offered[3:]); !errors.Is(err, errNoAddress) {
				w.Errorf("a group's address gave %v", err)
			}
		}
	})
}
