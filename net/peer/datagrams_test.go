package peer

import (
	"net/netip"
	"testing"
	"time"

	"backpaw/net/lag"
)

const tick = time.Second / 60

// player sends a datagram each tick, and four a second once the other side is silent.
type player struct {
	conn        *Conn
	heard, sent time.Time
}

func (p *player) tick(datagram []byte) {
	for _, at, ok := p.conn.PollDatagram(); ok; _, at, ok = p.conn.PollDatagram() {
		p.heard = at
	}
	const patience = 250 * time.Millisecond
	if time.Since(p.heard) < patience || time.Since(p.sent) >= patience {
		p.conn.SendDatagram(datagram)
		p.sent = time.Now()
	}
}

func play(a, b *player, ticks int, datagram []byte) {
	for range ticks {
		a.tick(datagram)
		time.Sleep(tick / 2)
		b.tick(datagram)
		time.Sleep(tick / 2)
	}
}

func TestCostOfADatagramEachTick(t *testing.T) {
	inWorld(t, lag.Config{Latency: 50 * time.Millisecond}, func(w *world) {
		host, guest := w.connect()
		a, b, datagram := &player{conn: host}, &player{conn: guest}, make([]byte, 12)
		play(a, b, 120, datagram)
		bytesSent := 0
		w.network.SetFilter(func(_, _ netip.AddrPort, size int) bool { bytesSent += size; return true })
		const seconds = 30
		allocs := testing.AllocsPerRun(seconds-1, func() { play(a, b, 60, datagram) }) / 60 / 2
		w.network.SetFilter(nil)
		w.Logf("each side: %d B/s, %.1f allocations a tick", bytesSent/seconds/2, allocs)
		if bytesSent/seconds/2 > 3100 {
			w.Error("over 3,100 B/s")
		}
	})
}

func TestDatagramsResumeAfterAnOutage(t *testing.T) {
	for seed := range uint64(10) {
		inWorld(t, lag.Config{Latency: 40 * time.Millisecond, Loss: 0.02, Seed: seed}, func(w *world) {
			host, guest := w.connect()
			a, b := &player{conn: host}, &player{conn: guest}
			play(a, b, 20*60, make([]byte, 12))
			w.cutLink()
			play(a, b, 10*60+int(seed), make([]byte, 40))
			w.network.SetFilter(nil)
			back := time.Now()
			play(a, b, 30, make([]byte, 40))
			if a.heard.Before(back) || b.heard.Before(back) {
				w.Errorf("seed %d: still silent 0.5 s after the link came back", seed)
			}
		})
	}
}

func TestUnreadDatagramsKeepTheNewest(t *testing.T) {
	inWorld(t, shortLink, func(w *world) {
		host, guest := w.connect()
		for i := range maxUnreadDatagrams + 44 {
			guest.SendDatagram([]byte{byte(i)})
			time.Sleep(tick)
		}
		sentAt := time.Now()
		guest.SendDatagram(make([]byte, MaxDatagram))
		time.Sleep(time.Second)
		data, at, _ := host.PollDatagram()
		if data[0] != 45 {
			w.Errorf("the oldest is %d", data[0])
		}
		for range maxUnreadDatagrams - 1 {
			data, at, _ = host.PollDatagram()
		}
		if _, _, more := host.PollDatagram(); more || len(data) != MaxDatagram || at.Sub(sentAt) != shortLink.Latency {
			w.Errorf("the newest has %d bytes, and took %v", len(data), at.Sub(sentAt))
		}
	})
}
