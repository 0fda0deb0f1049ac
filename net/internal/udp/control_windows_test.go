package udp

import (
	"bytes"
	"net/netip"
	"testing"
)

// On Windows, the message that tells a destination and the one that sets a source are alike.
func FuzzDestinationIn(f *testing.F) {
	for _, ip := range []netip.Addr{netip.MustParseAddr("192.168.1.5"), netip.MustParseAddr("2001:db8::5")} {
		if got := destinationIn(sendFrom(ip)); got != ip {
			f.Errorf("%v came back as %v", ip, got)
		}
		f.Add(sendFrom(ip))
		f.Add(sendFrom(ip)[:headerBytes+2])
	}
	f.Fuzz(func(t *testing.T, control []byte) {
		if ip := destinationIn(control); !bytes.Contains(control, ip.AsSlice()) {
			t.Errorf("%x doesn't hold %v", control, ip)
		}
	})
}
