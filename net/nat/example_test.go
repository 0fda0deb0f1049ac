package nat_test

import (
	"context"
	"fmt"
	"net"
	"net/netip"

	"github.com/pion/stun/v4"

	"backpaw/net/lag"
	"backpaw/net/nat"
)

// listen opens a socket in memory. A real program uses [net.ListenPacket].
func listen(network *lag.Network, address string) net.PacketConn {
	socket, err := network.Listen(address)
	if err != nil {
		panic(err)
	}
	return socket
}

func ExampleSocket_Knock() {
	// The players have swapped the key and their addresses by some other means.
	network, key := lag.NewNetwork(), []byte("a shared secret")
	host := nat.NewSocket(listen(network, "198.51.100.1:7777"), key)
	defer host.Close()
	guest := nat.NewSocket(listen(network, "203.0.113.2:7777"), key)
	defer guest.Close()

	// Both knock, since each router opens only from inside. On a real network
	// the first knocks are lost, so repeat them until one is heard.
	host.Knock(guest.LocalAddr())
	guest.Knock(host.LocalAddr())
	fmt.Println("the host hears", <-host.Knocks())
	hostAddress := <-guest.Knocks()
	fmt.Println("the guest hears", hostAddress)

	// The game uses the same sockets, and never reads a knock.
	_, _ = guest.WriteTo([]byte("hello"), hostAddress)
	buf := make([]byte, 1500)
	n, _, err := host.ReadFrom(buf)
	if err != nil {
		panic(err)
	}
	fmt.Printf("the host reads %q\n", buf[:n])
	// Output:
	// the host hears 203.0.113.2:7777
	// the guest hears 198.51.100.1:7777
	// the host reads "hello"
}

func ExampleSocket_PublicAddress() {
	network, serverAddress := lag.NewNetwork(), netip.MustParseAddrPort("198.51.100.1:3478")
	server := listen(network, serverAddress.String())
	defer server.Close()
	// A STUN server tells the caller where its request came from. This one
	// pretends that a router on the way has put in an address of its own.
	go func() {
		buf, request := make([]byte, 1500), new(stun.Message)
		n, from, err := server.ReadFrom(buf)
		if err != nil || stun.Decode(buf[:n], request) != nil {
			return
		}
		seen := &stun.XORMappedAddress{IP: net.IPv4(203, 0, 113, 5), Port: 40123}
		_, _ = server.WriteTo(stun.MustBuild(request, stun.BindingSuccess, seen).Raw, from)
	}()

	socket := nat.NewSocket(listen(network, "192.168.1.20:7777"), []byte("a shared secret"))
	defer socket.Close()
	public, err := socket.PublicAddress(context.Background(), serverAddress)
	if err != nil {
		panic(err)
	}
	socket.KeepOpen(serverAddress) // or the router soon forgets
	fmt.Println(socket.LocalAddr(), "is seen as", public)
	// Output: 192.168.1.20:7777 is seen as 203.0.113.5:40123
}

// This example talks to the real router, so it has no output to check, and tests don't run it.
func ExampleMapPort() {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{Port: 7777})
	if err != nil {
		fmt.Println(err)
		return
	}
	defer socket.Close()

	mapping, err := nat.MapPort(context.Background(), netip.AddrPortFrom(netip.IPv4Unspecified(), 7777))
	if err != nil {
		fmt.Println("punch a hole instead:", err)
		return
	}
	defer mapping.Close() // or the port stays open until its lease ends
	fmt.Println("guests can dial", mapping.External, "thanks to", mapping.Protocol)

	// A router that restarts may give another address. A game would watch for
	// that beside its play.
	if change := <-mapping.Changes(); change.Err != nil {
		fmt.Println("the port is closed for now:", change.Err)
	} else {
		fmt.Println("guests must now dial", change.Address)
	}
}
