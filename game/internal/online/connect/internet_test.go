package connect

import (
	"errors"
	"net/netip"
	"strings"
	"testing"
	"time"

	"backpaw/net/lag"
	"backpaw/net/peer"
)

const (
	hostIP  = "203.0.113.5"
	guestIP = "198.51.100.7"
)

func TestReplyCodeOpensAWay(t *testing.T) {
	for name, test := range map[string]struct {
		hostRandom, guestRandom bool
		hostRelay, guestRelay   string
		path                    string
	}{
		"plain routers":              {path: pathPunched},
		"plain routers, idle relays": {hostRelay: goodRelay, guestRelay: goodRelay, path: pathPunched},
		"host's relay":               {true, true, goodRelay, "", pathRelay},
		"guest's relay":              {true, true, "", goodRelay, pathRelay},
		"both relays":                {true, true, goodRelay, goodRelay, pathRelay},
		"random host, guest's relay": {true, false, "", goodRelay, pathRelay},
		"random guest, host's relay": {false, true, goodRelay, "", pathRelay},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				h := w.host(Options{Socket: w.behindRouter(hostIP, test.hostRandom), Internet: true, Relay: test.hostRelay})
				time.Sleep(20 * time.Minute) // longer than routers and relays remember
				g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, test.guestRandom), Relay: test.guestRelay})
				dialled := w.dial(g)
				code := <-g.replies
				time.Sleep(2 * time.Minute)

				start := time.Now()
				w.must(h.TakeReplyCode(" '" + strings.ToLower(code) + "'\n"))
				w.meet(h, g, dialled, test.path)
				if took := time.Since(start); took > 3*time.Second || test.path == pathPunched && took > time.Second {
					w.Errorf("connecting took %v", took)
				}

				time.Sleep(20 * time.Minute)
				w.network.SetFilter(func(_, _ netip.AddrPort, _ int) bool { return false })
				time.Sleep(45 * time.Second)
				w.network.SetFilter(nil)
				w.meet(h, g, w.dial(g), test.path) // with no new code
			})
		})
	}
}

func TestHostWithAPublicAddressNeedsNoReplyCode(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.socket(hostIP + ":7777"), Internet: true})
		w.shows(&h.screen, "has a public address")
		g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, true)})
		w.meet(h, g, w.dial(g), pathDirect)
		if len(g.replies) > 0 {
			w.Error("the guest was shown a reply code")
		}
	})
}

func TestPunchingOnTheWorstLink(t *testing.T) {
	inWorld(t, func(w *world) {
		worst := lag.Config{Latency: 480 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1}
		h := w.host(Options{Socket: w.behindRouter(hostIP, false), Internet: true, Lag: worst})
		worst.Seed++
		g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, false), Lag: worst})
		dialled := w.dial(g)
		w.must(h.TakeReplyCode(<-g.replies))
		w.meet(h, g, dialled, pathPunched)
	})
}

func TestFailedPunchSaysWhatToDo(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.behindRouter(hostIP, false), Internet: true})
		g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, true)})
		start, dialled := time.Now(), w.dial(g)
		code := <-g.replies
		if err := h.TakeReplyCode(sampleReply); err == nil || !strings.Contains(err.Error(), "typo") {
			w.Errorf("another invite's code gave %v", err)
		}
		for range 2 * maxReplies {
			w.must(h.TakeReplyCode(code))
		}
		time.Sleep(15*time.Second - time.Since(start))
		w.shows(&h.screen, "has not let your friend in", "forward UDP port 7777 on your router to 192.168.1.5", "<relay>")
		w.shows(&g.screen, "192.168.1.5:7777, 203.0.113.5:7777", "5 minutes", "forward UDP port 7777", "<relay>")
		if _, err := dialled(); !errors.Is(err, peer.ErrNoAnswer) || time.Since(start).Truncate(time.Minute) != replyWait {
			w.Errorf("the guest got %v after %v", err, time.Since(start))
		}
		if len(h.Listener.replies) != 1 {
			w.Errorf("one code is held %d times", len(h.Listener.replies))
		}
	})
}

func TestGuestOfAHostThatHasGoneIsToldInTime(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.behindRouter(hostIP, false), Internet: true})
		h.Close()
		g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, false)})
		w.dial(g)
		time.Sleep(14*time.Second - lookupTimeout)
		w.shows(&g.screen, "No answer yet from 192.168.1.5:7777, 203.0.113.5:7777", "If the host has stopped, ask for a new invite")
	})
}

func TestBrokenServersLeaveTheLANWorking(t *testing.T) {
	inWorld(t, func(w *world) {
		start := time.Now()
		h := w.host(Options{Socket: w.socket("10.0.0.1:7777"), Internet: true, STUN: serverIP + ":1", Relay: "turn:panda:hunter2@" + server})
		w.shows(&h.screen, "STUN server 203.0.113.1:1", "no answer", "user name", "only on your own network")
		if strings.Contains(h.text, "hunter2") || time.Since(start) > 6*time.Second {
			w.Errorf("after %v the host was told:\n%s", time.Since(start), h.text)
		}
		g := w.guest(h.Invites()[0], Options{Socket: w.socket("10.0.0.2:0")})
		w.meet(h, g, w.dial(g), pathLAN)
	})
}

func TestGuestWithoutAReplyCodeFailsSoon(t *testing.T) {
	inWorld(t, func(w *world) {
		h := w.host(Options{Socket: w.behindRouter(hostIP, false), Internet: true})
		g := w.guest(h.Invites()[0], Options{Socket: w.behindRouter(guestIP, false), STUN: serverIP + ":1", Relay: "turn:a:b@" + serverIP + ":1"})
		start := time.Now()
		if _, err := g.Dial(w.Context()); !errors.Is(err, peer.ErrNoAnswer) || time.Since(start) > 8*time.Second {
			w.Errorf("got %v after %v", err, time.Since(start))
		}
		w.shows(&g.screen, "STUN server", "The relay 203.0.113.1:1 can't be used: no answer")
	})
}

func TestClosingADialerEndsItsDial(t *testing.T) {
	for _, after := range []time.Duration{0, 1050 * time.Millisecond, time.Minute} {
		inWorld(t, func(w *world) {
			g := w.guest(sampleInvite, Options{Socket: w.behindRouter(guestIP, false), Relay: goodRelay})
			dialled := w.dial(g)
			time.Sleep(after)
			start := time.Now()
			g.Close()
			if _, err := dialled(); err == nil || time.Since(start) > time.Second {
				w.Errorf("got %v after %v", err, time.Since(start))
			}
		})
	}
}
