package peer_test

import (
	"context"
	"fmt"
	"net"

	"backpaw/net/peer"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A guest joins a private game, says one thing, and leaves.
func Example() {
	ctx := context.Background()
	config := peer.Config{App: "pong", Version: 1, Secret: []byte("from crypto/rand, sent in the invite")}

	socket := must(net.ListenPacket("udp", "127.0.0.1:0"))
	listener := must(peer.Listen(socket, config))
	defer listener.Close()

	dialer := must(peer.NewDialer(must(net.ListenPacket("udp", "127.0.0.1:0")), config))
	defer dialer.Close()
	guest := must(dialer.Dial(ctx, socket.LocalAddr()))
	if err := guest.Send([]byte("good game")); err != nil {
		panic(err)
	}
	guest.Close("dinner is ready")

	host := must(listener.Accept(ctx))
	for message := range host.Messages() {
		fmt.Printf("%s\n", message)
	}
	fmt.Println(host.Err())
	// Output:
	// good game
	// the other side closed the connection: dinner is ready
}
