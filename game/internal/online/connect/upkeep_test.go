package connect

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"backpaw/net/nat"
)

// restartServer waits until everyone has reopened their relays.
func (w *world) restartServer() {
	w.server.Close()
	time.Sleep(time.Second)
	w.startServer()
	time.Sleep(45 * time.Second)
}

// newInvite requires that the host's invite has changed, and that it was told.
func (w *world) newInvite(h *host, old string) string {
	w.Helper()
	w.shows(&h.screen, "The invite has changed")
	h.screen.mu.Lock()
	defer h.screen.mu.Unlock()
	if !slices.Equal(h.screen.invites, h.Invites()) || h.Invites()[0] == old {
		w.Fatalf("the invite was %s and is %s; the notice has %s", old, h.Invites(), h.screen.invites)
	}
	return h.Invites()[0]
}

func (w *world) meetByCode(h *host, g *guest, path string) {
	w.Helper()
	dialled := w.dial(g)
	w.must(h.TakeReplyCode(<-g.replies))
	w.meet(h, g, dialled, path)
}

func TestAHostsReopenedRelayGivesANewInvite(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.behindRouter(hostIP, true), Internet: true, Relay: goodRelay})
		old := h.Invites()[0]
		w.meetByCode(h, w.guest(old, Options{Socket: w.behindRouter(guestIP, true)}), pathRelay)
		w.restartServer()
		w.shows(&h.screen, "The relay 203.0.113.1:3478 has stopped working", "at a new address")
		g := w.guest(w.newInvite(h, old), Options{Socket: w.behindRouter(guestIP, true)})
		w.meet(h, g, w.dial(g), pathRelay) // with no new code
	})
}

func TestAGuestsReopenedRelayGivesANewReplyCode(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.behindRouter(hostIP, true), Internet: true})
		g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, true), Relay: goodRelay})
		w.meetByCode(h, g, pathRelay)
		w.restartServer()
		w.shows(&g.screen, "has stopped working", "this new reply code")
		w.meetByCode(h, g, pathRelay)
	})
}

func TestAGuestWhoPunchedAHoleHearsNothingOfItsRelay(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.behindRouter(hostIP, false), Internet: true})
		g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, false), Relay: goodRelay})
		w.meetByCode(h, g, pathPunched)
		w.restartServer()
		if g.Close(); strings.Contains(g.text, "relay") {
			w.Errorf("the guest was told:\n%s", g.text)
		}
	})
}

func TestANewPublicAddressGivesANewInvite(t *testing.T) {
	inWorld(t, func(w *world) {
		home := w.behindRouter(hostIP, false)
		h := w.host(Options{Socket: home, Internet: true})
		old := h.Invites()[0]
		home.renumber("203.0.113.6")
		time.Sleep(2*askSTUNEvery + time.Second)
		w.meetByCode(h, w.guest(w.newInvite(h, old), Options{Socket: w.behindRouter(guestIP, false)}), pathPunched)
	})
}

func TestTheInviteFollowsTheMapping(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.behindRouter(hostIP, false), Internet: true})
		unmapped := h.Invites()[0]
		synctest.Wait()
		h.mapping = &nat.Mapping{Protocol: nat.UPnP} // the NAT lab has a real one
		defer func() { h.mapping = nil }()

		h.mappingChanged(nat.Change{Address: netip.MustParseAddrPort(hostIP + ":8888")})
		mapped := w.newInvite(h, unmapped)
		if inv, _ := parseInvite(mapped); inv.address.port != 8888 || !hasKind(inv.candidates, kindUPnP) {
			w.Errorf("the invite holds %v", inv.candidates)
		}
		h.mappingChanged(nat.Change{Err: errors.New("it refused")})
		if w.newInvite(h, mapped) != unmapped {
			w.Error("the invite still has the lost port")
		}
		w.shows(&h.screen, "forwards 203.0.113.5:8888", "didn't renew this game's port: it refused")
	})
}
