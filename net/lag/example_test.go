package lag_test

import (
	"fmt"
	"net/netip"
	"time"

	"backpaw/net/lag"
)

func ExampleNetwork() {
	// The addresses are made up: no packet leaves the process.
	network := lag.NewNetwork()
	host, err := network.Listen("10.0.0.1:7777")
	if err != nil {
		panic(err)
	}
	defer host.Close()
	guest, err := network.Listen("10.0.0.2:0")
	if err != nil {
		panic(err)
	}
	defer guest.Close()

	// A filter stages an outage. As with UDP, the sender is told nothing.
	network.SetFilter(func(_, _ netip.AddrPort, _ int) bool { return false })
	_, err = guest.WriteTo([]byte("anyone there?"), host.LocalAddr())
	fmt.Println("error in the outage:", err)
	network.SetFilter(nil)
	_, _ = guest.WriteTo([]byte("hello"), host.LocalAddr())

	buf := make([]byte, 1500)
	n, from, err := host.ReadFrom(buf)
	if err != nil {
		panic(err)
	}
	fmt.Printf("%q from %v\n", buf[:n], from)
	// Output:
	// error in the outage: <nil>
	// "hello" from 10.0.0.2:49152
}

func ExampleWrap() {
	network := lag.NewNetwork()
	host, err := network.Listen("10.0.0.1:7777")
	if err != nil {
		panic(err)
	}
	defer host.Close()
	socket, err := network.Listen("10.0.0.2:0")
	if err != nil {
		panic(err)
	}

	// Only what the guest sends suffers. The seed picks which packets are lost.
	guest := lag.Wrap(socket, lag.Config{Latency: 5 * time.Millisecond, Loss: 0.3, Seed: 1, BitsPerSecond: 1_000_000})
	for number := range byte(10) {
		_, _ = guest.WriteTo([]byte{number}, host.LocalAddr())
	}
	guest.Close() // waits for the packets in flight

	// So all that will arrive is there, and a last packet can mark the end.
	_, _ = host.WriteTo([]byte("end"), host.LocalAddr())
	var arrived []int
	for buf := make([]byte, 1500); ; {
		n, _, err := host.ReadFrom(buf)
		if err != nil || string(buf[:n]) == "end" {
			break
		}
		arrived = append(arrived, int(buf[0]))
	}
	fmt.Println("arrived:", arrived)
	// Output: arrived: [1 2 3 5 7 9]
}
