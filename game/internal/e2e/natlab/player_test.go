//go:build natlab && linux

package natlab

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/e2e/testbed"
)

const (
	matchTicks = "480"
	// messageTime is how soon a player must be told of a failure.
	messageTime = 15 * time.Second
	patience    = time.Minute
)

// player is the game, running headless on one machine.
type player struct {
	*process
	t        *testing.T
	keyboard io.Writer
	started  time.Time
}

// gameArgs completes a command line, which never has the default STUN server.
func gameArgs(args ...string) []string {
	if !slices.Contains(args, "--stun") {
		args = append(args, "--stun", server)
	}
	return append(args, "--headless", "--json")
}

func hostArgs(flags ...string) []string {
	// A little lag, and no delay to hide it, makes the guest roll back.
	return append([]string{"host", "--ticks", matchTicks, "--seed", "1", "--latency", "20ms", "--input-delay", "0"}, flags...)
}

func (n *node) play(args ...string) *player { return n.launch(testbed.Game, gameArgs(args...)...) }

// launch starts the game, or a program that starts it.
func (n *node) launch(program string, args ...string) *player {
	cmd := n.command(program, args...)
	cmd.Env = slices.Concat(os.Environ(), n.env, []string{"BACKPAW_HOME=" + n.home, "LC_ALL=C"})
	keyboard, err := cmd.StdinPipe()
	if err != nil {
		n.t.Fatal(err)
	}
	return &player{start(n.t, cmd), n.t, keyboard, time.Now()}
}

func (n *node) host(flags ...string) *player { return n.play(hostArgs(flags...)...) }

func (n *node) join(host *player, flags ...string) *player {
	return n.play(append([]string{"join", host.await("invite")}, flags...)...)
}

// value returns the last value that the player has printed for a JSON key, or "".
func (p *player) value(key string) (text string) {
	for line := range strings.Lines(p.stdout.String()) {
		var object map[string]json.RawMessage
		if json.Unmarshal([]byte(line), &object) == nil && object[key] != nil {
			text = strings.Trim(string(object[key]), `"`)
		}
	}
	return text
}

// counted reports whether the player has printed a count above zero for a key.
func (p *player) counted(key string) bool { return p.value(key) != "" && p.value(key) != "0" }

func (p *player) until(limit time.Duration, what string, done func() bool) {
	p.t.Helper()
	for !done() {
		if time.Since(p.started) > limit {
			p.t.Fatalf("%v passed without %s", limit, what)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (p *player) await(key string) string {
	p.t.Helper()
	p.until(patience, "a "+key, func() bool { return p.value(key) != "" })
	return p.value(key)
}

// awaitNew waits for a key to have another value than old.
func (p *player) awaitNew(key, old string) {
	p.t.Helper()
	p.started = time.Now()
	p.until(patience, "a new "+key, func() bool { return p.value(key) != old })
}

// isTold checks that the player reads all these words within 15 s of starting.
func (p *player) isTold(words ...string) {
	p.t.Helper()
	for _, word := range words {
		p.until(messageTime, "a word of "+word, func() bool { return strings.Contains(p.stderr.String(), word) })
	}
}

func (p *player) exitsWith(status int) {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatal("the game didn't end")
	}
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.t.Fatalf("the exit status is %d, want %d", got, status)
	}
}

func (p *player) enter(line string) {
	p.t.Helper()
	if _, err := fmt.Fprintln(p.keyboard, line); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) paste(guest *player) {
	p.t.Helper()
	p.enter(guest.await("reply"))
}

// awaitGuests waits until a host has told of so many.
func (p *player) awaitGuests(count int) {
	p.t.Helper()
	p.until(patience, "a guest", func() bool { return strings.Count(p.stderr.String(), " joined (") >= count })
}

// letIn pastes the guest's code, and returns a little way into the match.
func (p *player) letIn(guest *player) {
	p.t.Helper()
	p.paste(guest)
	p.awaitGuests(1)
	time.Sleep(2 * time.Second)
}

// finish checks that both play the match to its end, in one world, over the path.
func finish(host, guest *player, path string) {
	host.t.Helper()
	for _, p := range []*player{guest, host} {
		p.exitsWith(0)
		if p.value("end") != "finished" || p.value("ticks") != matchTicks || p.value("path") != path {
			p.t.Errorf("the match was %s after %s ticks, by %q; want it finished by %q", p.value("end"), p.value("ticks"), p.value("path"), path)
		}
	}
	for _, count := range []string{"kills", "rewinds", "rollbacks"} {
		if !guest.counted(count) {
			host.t.Errorf("the match had no %s", count)
		}
	}
	if sum := host.value("checksum"); sum == "" || sum != guest.value("checksum") {
		host.t.Errorf("the checksums are %q and %q", sum, guest.value("checksum"))
	}
}
