//go:build browser

package browsertest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"backpaw/game/internal/e2e/testbed"
	"backpaw/game/internal/replay"
	"backpaw/net/lag"
	"backpaw/rewind"
)

// printed is a line of JSON, from the native game or from the page's console.
type printed struct {
	Invite                           string
	WebInvite                        string `json:"web_invite"`
	End, Checksum, Path              string
	Ticks, Kills, Rewinds, Rollbacks int
	PingMS                           int `json:"ping_ms"`
	StalledTicks                     int `json:"stalled_ticks"`
	Seats                            []struct{ Kills, Rewinds int }
}

// native is the built game, headless.
type native struct {
	*exec.Cmd
	t      *testing.T
	record string
	stdout *bufio.Scanner
	stderr bytes.Buffer
}

func startNative(t *testing.T, home string, args ...string) *native {
	t.Helper()
	n := &native{t: t, record: filepath.Join(t.TempDir(), "match.paw")}
	n.Cmd = exec.CommandContext(t.Context(), testbed.Game, append(args, "--headless", "--json", "--record", n.record)...)
	n.Env, n.Stderr = append(os.Environ(), "BACKPAW_HOME="+home), &n.stderr
	stdout, err := n.StdoutPipe()
	must(t, err)
	must(t, n.Start())
	n.stdout = bufio.NewScanner(stdout)
	t.Cleanup(func() {
		if _ = n.Wait(); t.Failed() {
			t.Logf("%v said:\n%s", args, &n.stderr)
		}
	})
	return n
}

// startHost returns a host that admits browsers, and its web invite.
func startHost(t *testing.T, home string, args ...string) (*native, string) {
	t.Helper()
	host := startNative(t, home, append([]string{"host", "--web", "--listen", "127.0.0.1:0", "--mode", "practice", "--seed", "1"}, args...)...)
	return host, host.next().WebInvite
}

func (n *native) next() (line printed) {
	n.t.Helper()
	defer time.AfterFunc(patience, func() { _ = n.Process.Kill() }).Stop()
	if !n.stdout.Scan() {
		n.t.Fatalf("%v printed nothing more", n.Args[1:])
	}
	must(n.t, json.Unmarshal(n.stdout.Bytes(), &line))
	return line
}

// confirmed returns how far the match has come, as its replay shows.
func (n *native) confirmed() rewind.Tick {
	if saved, err := replay.Read(n.record); err == nil {
		return saved.Ticks()
	}
	return 0
}

// playWith waits for more ticks than can be confirmed without the page, in a match of two.
func (b *tab) playWith(host *native, when string) {
	b.t.Helper()
	const ticks = 240
	from := host.confirmed()
	b.until("play "+when, func() bool { return host.confirmed() >= from+ticks })
}

func (b *tab) result() (line printed) {
	b.t.Helper()
	must(b.t, json.Unmarshal([]byte(b.awaitLine(`"checksum"`)), &line))
	return line
}

func sameEnd(t *testing.T, want printed, others ...printed) {
	t.Helper()
	for _, got := range others {
		if want.Checksum == "" || got.End != want.End || got.Ticks != want.Ticks || got.Checksum != want.Checksum {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
}

// badLink lies between a browser and its host, with lag and loss both ways.
type badLink struct {
	invite string // the host's, by way of this link
	down   atomic.Bool
}

func throughBadLink(t *testing.T, invite string, conditions lag.Config) *badLink {
	t.Helper()
	listen := func() (net.PacketConn, error) {
		socket, err := net.ListenPacket("udp4", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		conditions.Seed++
		return lag.Wrap(socket, conditions), nil
	}
	address, rest, _ := strings.Cut(invite, "/")
	host, err := net.ResolveUDPAddr("udp4", address)
	must(t, err)
	front, err := listen()
	must(t, err)
	t.Cleanup(func() { _ = front.Close() })
	link := &badLink{invite: front.LocalAddr().String() + "/" + rest}

	// Each of the browser's sessions has a port of its own, and gets one here.
	backs := map[string]net.PacketConn{}
	go link.pass(front, func(data []byte, browser net.Addr) {
		back := backs[browser.String()]
		if back == nil {
			var err error
			if back, err = listen(); err != nil {
				return // as if it were lost
			}
			backs[browser.String()] = back
			context.AfterFunc(t.Context(), func() { _ = back.Close() })
			go link.pass(back, func(data []byte, _ net.Addr) { _, _ = front.WriteTo(data, browser) })
		}
		_, _ = back.WriteTo(data, host)
	})
	return link
}

func (l *badLink) pass(from net.PacketConn, on func(data []byte, sender net.Addr)) {
	buffer := make([]byte, 2048)
	for {
		size, sender, err := from.ReadFrom(buffer)
		if err != nil {
			return
		}
		if !l.down.Load() {
			on(buffer[:size], sender)
		}
	}
}
