package netplay

import (
	"bytes"
	"testing"

	"backpaw/net/wire"
)

// FuzzPeer has one peer send another a datagram and two messages of any bytes. No
// session may panic, or wait for good.
func FuzzPeer(f *testing.F) {
	var e wire.Encoder
	far := datagram{stamp: 1, newest: 300, sections: [MaxSeats]section{{120, []run{{127, 65535}}}, {-5, []run{{9, 1}}}}}
	all := samples(f)
	for i, m := range all {
		for way := range uint8(6) {
			f.Add(way, bytes.Clone(far.encode(&e, 2+int(way)/3))[:i%2*10], encode(m), encode(all[(i+1)%len(all)]))
		}
	}
	f.Add(uint8(0), bytes.Clone(far.encode(&e, 2)), []byte{}, []byte{})
	f.Fuzz(func(t *testing.T, way uint8, datagram, first, second []byte) {
		path := [...][3]int{{2, 0, 1}, {2, 1, 0}, {2, 0, 1}, {3, 0, 1}, {3, 1, 0}, {3, 1, 2}}[way%6]
		g := newGroup(t, path[0])
		from := g.pipe(path[1], path[2])
		if len(datagram) > 0 {
			from.SendDatagram(datagram)
		}
		for _, message := range [][]byte{first, second} {
			if len(message) > 0 {
				_ = from.Send(message)
			}
			g.run(int(way) / 6 % 8)
		}
		for range 20 {
			running := false
			for _, s := range g.sessions {
				s.Missing()
				running = running || s.running()
			}
			if !running {
				return
			}
			g.run(10 * TickRate)
		}
		t.Error("a match hangs")
	})
}
