// Package clitest runs the built game as a script would.
package clitest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/e2e/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// object has every key that the commands print.
type object struct {
	Invite                string
	WebInvite             string `json:"web_invite"`
	End, Checksum, Replay string
	Ticks, Kills, Rewinds int
	Rules                 int
	Score                 int
	TimeKills             int `json:"time_kills"`
	Seats                 []seat
	Winner                *int
	Won                   *bool
	Name, World, Kind     string
	Medals                int
	Seed, Daily           string
	Rollbacks             *int
	PingMS                int `json:"ping_ms"`
	Hash                  string
	Width, Height, Solid  int
	Playable              bool
	Problems, Files       []string
}

type seat struct {
	Name                  string
	Kills, Score, Rewinds int
}

type process struct {
	*exec.Cmd
	t      *testing.T
	stdout *bufio.Scanner
	stderr bytes.Buffer
}

// start runs the game with --json, no display, and a home folder.
func start(t *testing.T, home string, args ...string) *process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	p := &process{Cmd: exec.CommandContext(ctx, testbed.Game, append(args, "--json")...), t: t}
	p.Env = append(os.Environ(), "BACKPAW_HOME="+home, "DISPLAY=", "WAYLAND_DISPLAY=")
	p.Dir, p.Stderr = home, &p.stderr
	stdout, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cancel()
		_ = p.Wait()
	})
	p.stdout = bufio.NewScanner(stdout)
	return p
}

// next returns the next line of standard output, which must be a JSON object.
func (p *process) next() (o object, ok bool) {
	p.t.Helper()
	if ok = p.stdout.Scan(); ok {
		if err := json.Unmarshal(p.stdout.Bytes(), &o); err != nil {
			p.t.Fatalf("%v printed %q: %v", p.Args[1:], p.stdout.Text(), err)
		}
	}
	return o, ok
}

// finish requires an exit status, and returns the last object printed.
func (p *process) finish(status int) (last object) {
	p.t.Helper()
	for o, ok := p.next(); ok; o, ok = p.next() {
		last = o
	}
	if _ = p.Wait(); p.ProcessState.ExitCode() != status || strings.Contains(p.stderr.String(), "goroutine") {
		p.t.Fatalf("%v ended with %v, want status %d:\n%s", p.Args[1:], p.ProcessState, status, &p.stderr)
	}
	return last
}

// fails requires an exit status, and a message that names the cause.
func (p *process) fails(status int, cause string) {
	p.t.Helper()
	if p.finish(status); !strings.Contains(strings.ToLower(p.stderr.String()), cause) {
		p.t.Errorf("%v doesn't mention %q:\n%s", p.Args[1:], cause, &p.stderr)
	}
}

// host starts a headless host on the loopback interface, and returns its invite.
func host(t *testing.T, home string, args ...string) (*process, string) {
	t.Helper()
	p := start(t, home, append([]string{"host", "--headless", "--listen", "127.0.0.1:0"}, args...)...)
	first, _ := p.next()
	if !strings.HasPrefix(first.Invite, "127.0.0.1:") {
		t.Fatalf("the host's first line is %+v", first)
	}
	return p, first.Invite
}

// sameMatch requires that results, and the replays that they name, all agree.
func sameMatch(t *testing.T, end string, results ...object) {
	t.Helper()
	want := results[0]
	for _, result := range results {
		replayed := start(t, t.TempDir(), "replay", result.Replay, "--headless").finish(0)
		for _, got := range []object{result, replayed} {
			if got.End != end || got.Ticks != want.Ticks || got.Checksum != want.Checksum || got.Kills != want.Kills || got.Rewinds != want.Rewinds ||
				got.Rules != want.Rules || got.Rules == 0 || got.Score != want.Score || got.TimeKills != want.TimeKills ||
				len(got.Seats) == 0 || !slices.Equal(got.Seats, want.Seats) || !reflect.DeepEqual(got.Winner, want.Winner) {
				t.Errorf("got %+v\nwant %s, and %+v", got, end, want)
			}
		}
	}
}
