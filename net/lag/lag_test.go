package lag_test

import (
	"encoding/binary"
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"backpaw/net/lag"
)

// pair returns a lagged sender and a plain receiver.
func pair(t *testing.T, n *lag.Network, config lag.Config) (from, to net.PacketConn) {
	t.Helper()
	from, fromErr := n.Listen("10.0.0.1:0")
	to, toErr := n.Listen("10.0.0.2:0")
	if err := errors.Join(fromErr, toErr); err != nil {
		t.Fatal(err)
	}
	from = lag.Wrap(from, config)
	t.Cleanup(func() {
		from.Close()
		to.Close()
	})
	return from, to
}

type arrival struct {
	number int
	delay  time.Duration
}

// stream sends count packets, one each millisecond, and returns those that arrive.
func stream(t *testing.T, config lag.Config, count int) (arrivals []arrival) {
	synctest.Test(t, func(t *testing.T) {
		from, to := pair(t, lag.NewNetwork(), config)
		start := time.Now()
		go func() {
			for i := range count {
				_, _ = from.WriteTo(binary.BigEndian.AppendUint16(nil, uint16(i)), to.LocalAddr())
				time.Sleep(time.Millisecond)
			}
		}()
		_ = to.SetReadDeadline(start.Add(time.Minute))
		for buf := make([]byte, 2); ; {
			if _, _, err := to.ReadFrom(buf); err != nil {
				return
			}
			number := int(binary.BigEndian.Uint16(buf))
			arrivals = append(arrivals, arrival{number, time.Since(start) - time.Duration(number)*time.Millisecond})
		}
	})
	return arrivals
}

func TestLatencyAloneKeepsOrder(t *testing.T) {
	arrivals := stream(t, lag.Config{Latency: 120 * time.Millisecond}, 500)
	if len(arrivals) != 500 {
		t.Fatalf("%d of 500 arrived", len(arrivals))
	}
	for i, a := range arrivals {
		if a != (arrival{i, 120 * time.Millisecond}) {
			t.Fatalf("arrival %d is %+v", i, a)
		}
	}
}

func TestJitterAndLoss(t *testing.T) {
	config := lag.Config{Latency: 100 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1, Seed: 1}
	arrivals := stream(t, config, 5000)
	if len(arrivals) < 4400 || len(arrivals) > 4600 {
		t.Errorf("%d of 5000 arrived at 10%% loss", len(arrivals))
	}
	least, most := time.Hour, time.Duration(0)
	for _, a := range arrivals {
		least, most = min(least, a.delay), max(most, a.delay)
	}
	if least.Milliseconds() != 70 || most.Milliseconds() != 129 {
		t.Errorf("delays run from %v to %v, want 70 to 130 ms", least, most)
	}
	if slices.IsSortedFunc(arrivals, func(a, b arrival) int { return a.number - b.number }) {
		t.Error("jitter reordered nothing")
	}
	if !slices.Equal(arrivals, stream(t, config, 5000)) {
		t.Error("the same seed gave another run")
	}
	if config.Seed++; slices.Equal(arrivals, stream(t, config, 5000)) {
		t.Error("another seed gave the same run")
	}
}

func TestCloseFlushesWithinBounds(t *testing.T) {
	for _, test := range []struct {
		latency, wait time.Duration
		sent, arrive  int
	}{
		{time.Second, time.Second, 3, 3},
		{time.Second, time.Second, 5000, 4096},
		{time.Minute, 0, 3, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			n, arrived := lag.NewNetwork(), 0
			n.SetFilter(func(_, _ netip.AddrPort, _ int) bool { arrived++; return true })
			from, to := pair(t, n, lag.Config{Latency: test.latency})
			for range test.sent {
				_, _ = from.WriteTo([]byte("bye"), to.LocalAddr())
			}
			start := time.Now()
			from.Close()
			if waited := time.Since(start); waited != test.wait || arrived != test.arrive {
				t.Errorf("%+v: waited %v, and %d arrived", test, waited, arrived)
			}
			if _, err := from.WriteTo([]byte("late"), to.LocalAddr()); !errors.Is(err, net.ErrClosed) {
				t.Errorf("a write after Close gave %v", err)
			}
		})
	}
}

func TestPacketsAllocateNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		from, to := pair(t, lag.NewNetwork(), lag.Config{Latency: time.Millisecond})
		buf, addr := make([]byte, 50), to.LocalAddr()
		allocs := testing.AllocsPerRun(200, func() {
			_, _ = from.WriteTo(buf, addr)
			_, _, _ = to.ReadFrom(buf)
		})
		if allocs != 0 {
			t.Errorf("%v allocations a packet", allocs)
		}
	})
}

func TestNetworkSockets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := lag.NewNetwork()
		from, to := pair(t, n, lag.Config{})
		for _, bad := range []string{to.LocalAddr().String(), "nowhere"} {
			if _, err := n.Listen(bad); err == nil {
				t.Errorf("listened on %s", bad)
			}
		}

		n.SetFilter(func(_, _ netip.AddrPort, size int) bool { return size != len("dropped") })
		_, _ = from.WriteTo([]byte("dropped"), to.LocalAddr())
		_, _ = from.WriteTo([]byte("kept"), to.LocalAddr())
		buf := make([]byte, 10)
		size, sender, err := to.ReadFrom(buf)
		if err != nil || string(buf[:size]) != "kept" || sender.String() != from.LocalAddr().String() {
			t.Errorf("read %q from %v: %v", buf[:size], sender, err)
		}

		time.AfterFunc(time.Second, func() { _ = to.SetReadDeadline(time.Now()) })
		if _, _, err := to.ReadFrom(buf); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("a new deadline ended a waiting read with %v", err)
		}
		_ = to.SetReadDeadline(time.Time{})
		time.AfterFunc(time.Second, func() { to.Close() })
		if _, _, err := to.ReadFrom(buf); !errors.Is(err, net.ErrClosed) {
			t.Errorf("Close ended a waiting read with %v", err)
		}
	})
}
