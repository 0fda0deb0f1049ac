package netplay_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"sync"
	"time"

	"backpaw/net/netplay"
	"backpaw/net/peer"
	"backpaw/rewind"
	"backpaw/rollback"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The whole game: each seat's input is added to its score, for half a second.
type scores [3]uint64

// play is one machine. The host has no address to dial.
func play(socket net.PacketConn, host net.Addr, eagerness rollback.Input) (total uint64) {
	ring := rewind.NewRing[scores](rollback.MaxWindow+1, nil)
	game := netplay.Game[scores]{Seats: 3, LastTick: 30, Input: func(int, bool) rollback.Input { return eagerness }}
	game.Ring, game.Checksum = ring, func(s *scores) uint64 { return s[0]<<32 ^ s[1]<<16 ^ s[2] }
	game.Step = func(inputs []rollback.Input) {
		next := *ring.At(ring.Newest())
		for seat, input := range inputs {
			next[seat] += uint64(input)
		}
		*ring.Push() = next
	}
	config := netplay.Config{Seats: 1, Open: func([]byte) (*netplay.Match, error) { return netplay.NewMatch(game) }}
	rand.Read(config.Key[:])

	endpoint := must(peer.Listen(socket, peer.Config{App: "scores", Version: 1}))
	defer endpoint.Close()
	arrivals := make(chan *peer.Conn, 2)
	var session *netplay.Session
	if host == nil {
		session = must(netplay.Host(config, netplay.Table{Seats: 3}))
		go func() {
			for range 2 {
				arrivals <- must(endpoint.Accept(context.Background()))
			}
		}()
	} else {
		// To outlive its host, a guest would also accept, and dial session.Missing().
		session = must(netplay.Join(config))
		session.AttachDialled(must(endpoint.Dial(context.Background(), host)), 0)
	}

	for session.Match() == nil || session.Match().End() == nil {
		if len(arrivals) > 0 {
			session.Attach(<-arrivals)
		}
		if session.Keeps() && session.Match() == nil && session.FreeSeats() == 0 {
			must(0, session.Start(nil, 0))
		}
		time.Sleep(time.Until(session.Update(time.Now())))
	}
	end := ring.At(session.Match().End().Tick)
	return end[0] + end[1] + end[2]
}

// Three peers play over QUIC, and end in one world.
func Example() {
	var sockets [3]net.PacketConn
	for i := range sockets {
		sockets[i] = must(net.ListenPacket("udp", "127.0.0.1:0"))
	}
	var totals [3]uint64
	var machines sync.WaitGroup
	machines.Go(func() { totals[0] = play(sockets[0], nil, 1) })
	machines.Go(func() { totals[1] = play(sockets[1], sockets[0].LocalAddr(), 10) })
	machines.Go(func() { totals[2] = play(sockets[2], sockets[0].LocalAddr(), 100) })
	machines.Wait()
	fmt.Println(totals)
	// Output: [3330 3330 3330]
}
