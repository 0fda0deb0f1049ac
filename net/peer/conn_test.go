package peer

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"backpaw/net/lag"
)

func TestLastMessagesAndReasonSurviveLoss(t *testing.T) {
	for seed := range uint64(10) {
		inWorld(t, lag.Config{Latency: 40 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.1, Seed: seed}, func(w *world) {
			host, guest := w.connect()
			random := rand.New(rand.NewPCG(seed, 0))
			var sent, got [][]byte
			for i := range 100 {
				sent = append(sent, bytes.Repeat([]byte{byte(i)}, random.IntN(40)))
				w.must(guest.Send(sent[i]))
			}
			start := time.Now()
			guest.Close("bye\x1b[2J\n\u202e" + strings.Repeat("é", 200))
			if time.Since(start) > 0 || guest.Send(nil) == nil {
				w.Error("Close waited, or left the connection open")
			}
			for message := range host.Messages() {
				got = append(got, message)
			}
			want := &ClosedError{Reason: "bye[2J " + strings.Repeat("é", 122), Remote: true}
			if !reflect.DeepEqual(got, sent) || !reflect.DeepEqual(host.Err(), want) {
				w.Errorf("seed %d: %d messages, then %v", seed, len(got), host.Err())
			}
			<-guest.Done()
		})
	}
}

func TestClosingTheListenerSaysGoodbye(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), public)
		host, guest := w.join(listener, public)
		w.must(host.Send([]byte("last")))
		w.must(listener.Close())
		<-guest.Done()
		if last := <-guest.Messages(); string(last) != "last" || !reflect.DeepEqual(guest.Err(), &ClosedError{Remote: true}) {
			w.Errorf("got %q, then %v", last, guest.Err())
		}
		if _, err := listener.Accept(w.Context()); !errors.Is(err, net.ErrClosed) {
			w.Errorf("Accept gave %v", err)
		}
	})
}

func TestCloseIsBounded(t *testing.T) {
	for name, test := range map[string]struct {
		other func(*world, *Conn)
		most  time.Duration
	}{
		"both at once": {func(_ *world, c *Conn) { c.Close("") }, 100 * time.Millisecond},
		"dead link":    {func(w *world, _ *Conn) { w.cutLink() }, 2 * time.Second},
	} {
		inWorld(t, shortLink, func(w *world) {
			host, guest := w.connect()
			start := time.Now()
			test.other(w, guest)
			host.Close("")
			if <-host.Done(); time.Since(start) > test.most {
				w.Errorf("%s: closing took %v", name, time.Since(start))
			}
		})
	}
}

func TestIdleLivesAndSilenceTimesOut(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		host, guest := w.connect()
		time.Sleep(10 * time.Minute)
		w.must(errors.Join(host.Err(), guest.Err()))
		if rtt := host.RTT(); rtt < 40*time.Millisecond || rtt > 45*time.Millisecond {
			w.Errorf("the round trip is %v", rtt)
		}
		w.cutLink()
		start := time.Now()
		<-host.Done()
		if took := time.Since(start); !errors.Is(host.Err(), ErrTimeout) || took < 64*time.Second || took > 76*time.Second {
			w.Errorf("got %v after %v", host.Err(), took)
		}
	})
}

func TestBulkIsPacedAndASlowReaderIsDropped(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		host, guest := w.connect()
		largest := make([]byte, MaxMessage)
		if host.Send(append(largest, 0)) == nil {
			w.Error("an oversized message was sent")
		}
		w.must(host.Send(largest))
		if host.Queued() == 0 || len(<-guest.Messages()) != MaxMessage || host.Queued() != 0 {
			w.Errorf("%d bytes are queued after delivery", host.Queued())
		}

		sent := 0
		for ; host.Send(largest[:4096]) == nil; sent += 4096 {
			time.Sleep(time.Millisecond)
		}
		<-guest.Done()
		if !errors.Is(host.Err(), ErrTooSlow) || sent > MaxQueued+2*receiveWindow || len(guest.Messages()) != maxUnreadMessages {
			w.Errorf("%v after %d bytes", host.Err(), sent)
		}
	})
}

func TestBadFramesEndTheConnection(t *testing.T) {
	for name, misbehave := range map[string]func(*Conn){
		"oversized":    func(c *Conn) { _, _ = c.stream.Write([]byte{0, 4, 0, 1}) },
		"unknown kind": func(c *Conn) { _, _ = c.stream.Write([]byte{9, 0, 0, 0}) },
		"stream ends":  func(c *Conn) { c.stream.(*quic.Stream).Close() },
		"stream reset": func(c *Conn) { c.stream.(*quic.Stream).CancelWrite(1) },
		"unknown code": func(c *Conn) { c.carrier.close(99, "\x1b[2J") },
	} {
		inWorld(t, shortLink, func(w *world) {
			host, guest := w.connect()
			misbehave(guest)
			if <-host.Done(); !errors.Is(host.Err(), ErrProtocol) {
				w.Errorf("%s: got %v", name, host.Err())
			}
		})
	}
}

func TestProofIsBoundToTokenAndConnection(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		listener := w.listen(hostAddr.String(), public)
		host, guest := w.join(listener, public)
		other, _ := w.join(listener, public)
		token := []byte("seat")
		if proof := host.Proof(token); proof != guest.Proof(token) || proof == other.Proof(token) || proof == host.Proof(nil) {
			w.Error("a proof must match only across one connection, for one token")
		}
	})
}
