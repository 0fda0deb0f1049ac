package link

import (
	"testing"
	"testing/synctest"
	"time"

	"backpaw/net/lag"
)

func TestPrivateGameOnALAN(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := lag.NewNetwork()
		a, _ := n.Listen("10.0.0.1:7777")
		b, _ := n.Listen("10.0.0.2:0")
		l := lag.Config{Latency: 50 * time.Millisecond, Loss: 0.1}
		door, err := Open(t.Context(), Options{Socket: a, Private: true, Lag: l})
		if err != nil {
			t.Fatal(err)
		}
		defer door.Close()
		route, err := NewRoute(door.Invites()[0], Options{Socket: b, Lag: l})
		if err != nil {
			t.Fatal(err)
		}
		defer route.Close()
		guest, err := route.Dial(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		_ = guest.Send([]byte("hi"))
		guest.Close("bye")
		host, err := door.Accept(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if got := string(<-host.Messages()); got != "hi" {
			t.Fatal(got)
		}
		<-host.Done()
		t.Log(door.Invites(), host.Err())
	})
}
