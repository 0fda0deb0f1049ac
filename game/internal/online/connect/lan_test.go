package connect

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"backpaw/net/lag"
	"backpaw/net/peer"
)

func TestPrivateGameOnALANContactsNobodyElse(t *testing.T) {
	inWorld(t, func(w *world) {
		w.network.SetFilter(func(_, to netip.AddrPort, _ int) bool {
			if !to.Addr().IsPrivate() {
				w.Errorf("a packet went to %v", to)
			}
			return true
		})
		h := w.host(Options{Socket: w.socket("10.0.0.1:7777"), Private: true, Relay: goodRelay})
		g := w.guest(h.Invites()[0], Options{Socket: w.socket("10.0.0.2:0"), Relay: goodRelay, Lag: lag.Config{Latency: time.Second}})
		w.meet(h, g, w.dial(g), pathLAN)
		w.meet(h, g, w.dial(g), pathLAN) // beside the first connection
		if err := h.TakeReplyCode(sampleReply); err == nil {
			w.Error("took a reply code")
		}
	})
}

func TestFailedDialsGiveTheWayOut(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.socket("10.0.0.1:7777"), Private: true})
		newer, err := peer.Listen(w.socket("10.0.0.3:7777"), peer.Config{App: app, Version: ProtocolVersion + 1})
		w.must(err)
		defer newer.Close()
		older, err := peer.Listen(w.socket("10.0.0.5:7777"), peer.Config{App: app, Version: 1})
		w.must(err)
		defer older.Close()
		if _, err := older.Dial(w.Context(), &net.UDPAddr{IP: net.IPv4(10, 0, 0, 1), Port: 7777}); !errors.Is(err, peer.ErrRefused) {
			w.Errorf("release 1.0 got %v", err)
		}
		time.Sleep(2 * refusalQuiet)
		w.shows(&h.screen, "Turned away 10.0.0.5", "their Backpaw is the older")

		for _, test := range []struct {
			invite string
			want   error
			remedy Remedy
			words  string
		}{
			{"10.0.0.1", peer.ErrPrivate, AskForWholeInvite, "whole invite"},
			{"10.0.0.1/" + sampleSecret, peer.ErrSecret, AskForNewInvite, "ask for a new one"},
			{"10.0.0.3", peer.ErrRefused, Upgrade, fmt.Sprintf("version %d, and this side version %d; your Backpaw is the older", ProtocolVersion+1, ProtocolVersion)},
			{"10.0.0.5", peer.ErrRefused, AskToUpgrade, "they must upgrade"},
			{"10.0.0.4:99", peer.ErrNoAnswer, CheckHost, "UDP port 99"},
		} {
			start := time.Now()
			_, err := w.guest(test.invite, Options{Socket: w.socket("10.0.0.2:0")}).Dial(w.Context())
			problem, ok := errors.AsType[*Problem](err)
			if !ok || problem.Remedies[0] != test.remedy || !errors.Is(err, test.want) ||
				!strings.Contains(Wording{}.Explain(err).Error(), test.words) || time.Since(start) > 9*time.Second-lookupTimeout {
				w.Errorf("%s gave %v after %v", test.invite, err, time.Since(start))
			}
		}
		w.shows(&h.screen, "Turned away 10.0.0.2: the game is private")
		g := w.guest(h.Invites()[0], Options{Socket: w.socket("10.0.0.2:0")})
		w.meet(h, g, w.dial(g), pathLAN)
	})
}

func TestRealSocketsOnLoopback(t *testing.T) {
	w := &world{T: t}
	h := w.host(Options{Listen: "127.0.0.1:0", Relay: "unused, so unchecked"})
	invites := h.Invites()
	if len(invites) != 1 || !strings.HasPrefix(invites[0], "127.0.0.1:") {
		t.Fatalf("the invites are %q", invites)
	}
	if _, err := Listen(t.Context(), Options{Listen: invites[0]}); err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("a second host got %v", err)
	}
	g := w.guest(invites[0], Options{})
	w.meet(h, g, w.dial(g), pathLAN)
}
