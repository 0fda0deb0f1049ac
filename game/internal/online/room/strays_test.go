package room

import (
	"os"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/replay"
	"backpaw/net/peer"
)

// stray connects to the host, and sends it these messages.
func (l *lab) stray(messages ...[]byte) *peer.Conn {
	l.t.Helper()
	dialer, err := connect.NewDialer(hostAddress, connect.Options{Socket: l.socket()})
	if err != nil {
		l.t.Fatal(err)
	}
	l.t.Cleanup(dialer.Close)
	conn, err := dialer.Dial(l.t.Context())
	if err != nil {
		l.t.Fatal(err)
	}
	for _, message := range messages {
		_ = conn.Send(message)
	}
	go func() {
		for range conn.Messages() {
			continue
		}
	}()
	return conn
}

func TestNoStrayEndsTheHostsWait(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.options(minute / 2)
		host := l.host(options)
		spectator := l.watch(l.options(0))
		for _, messages := range [][][]byte{{[]byte("GET / HTTP/1.1")}, {[]byte("\xdd\xff\xff\xff\xff")}, {{}}, nil} {
			conn := l.stray(messages...)
			l.await("the stray to be sent away", 12*time.Second, func() bool { return conn.Err() != nil })
			l.awaitPhase(Waiting, host)
		}
		// One that vanishes before it has entered the match.
		l.join(l.options(0))
		l.awaitPhase(Playing, host)
		l.plug(l.machines, false)
		l.awaitPhase(Waiting, host)
		l.agree(replay.Finished, host, l.join(l.options(0)), spectator)
		if files, _ := os.ReadDir(options.Folders.Replays); len(files) != 1 {
			l.t.Errorf("the host kept %d replays", len(files))
		}
	})
}

func TestAFriendGetsInThroughAFlood(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		options := l.options(minute / 2)
		options.Network.Lag.Latency, options.Network.Lag.Jitter, options.Network.Lag.Loss = 0, 0, 0
		host := l.host(options)
		const maxStrangers = 32 // as in package netplay
		var flood []*peer.Conn
		for range 3 * maxStrangers {
			flood = append(flood, l.stray())
		}
		guest := l.join(l.options(0))
		time.Sleep(2 * time.Second)
		open := 0
		for _, conn := range flood {
			if conn.Err() == nil {
				open++
			}
		}
		if open > maxStrangers || host.State().Phase != Playing {
			l.t.Errorf("%d strangers are connected, and the host is in phase %d", open, host.State().Phase)
		}
		l.agree(replay.Finished, host, guest)
	})
}

func TestAMalformedMessageInAMatchIsAFailure(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		rooms := []*Room{l.host(l.options(0)), l.join(l.options(0))}
		time.Sleep(5 * time.Second)
		command(rooms[1], func(o *online) { _ = o.peer.Conn(o.peer.Roster().Keeper).Send([]byte("\xc1")) })
		for _, r := range rooms {
			if <-r.Done(); r.State().Err == nil || !strings.Contains(r.State().Err.Error(), "malformed") || r.State().Result.Ticks == 0 {
				l.t.Errorf("it ended with %v", r.State().Err)
			}
		}
	})
}

func TestAHostCannotStartMatchesWithoutEnd(t *testing.T) {
	inLab(t, fair, func(l *lab) {
		hostRoom, options := l.host(l.windowed(0)), l.windowed(0)
		guest := l.join(options)
		l.awaitPhase(Lobby, hostRoom, guest)
		command(hostRoom, func(o *online) {
			for range 30 {
				o.startMatch()
			}
		})
		l.await("the guest to hang up", 10*time.Second, func() bool { return guest.State().Phase == Closed })
		if files, _ := os.ReadDir(options.Folders.Replays); len(files) > 1 {
			l.t.Errorf("the guest has %d replays", len(files))
		}
	})
}
