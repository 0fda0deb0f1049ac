// Package clitest runs the built game as a script would.
package clitest

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"backpaw/game/internal/e2e/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// object is a line of JSON from any command, with the keys that the tests read.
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
	*testbed.Process[object]
	t *testing.T
}

// start runs the game with --json, in its home folder.
func start(t *testing.T, home string, args ...string) *process {
	t.Helper()
	command := testbed.Command(home, append(args, "--json")...)
	command.Dir = home
	return &process{testbed.Start[object](t, command), t}
}

// finish requires an exit status, and returns the last object printed.
func (p *process) finish(status int) (last object) {
	p.t.Helper()
	for o, ok := p.Receive(); ok; o, ok = p.Receive() {
		last = o
	}
	if got := p.ExitCode(); got != status || strings.Contains(p.Stderr(), "goroutine") {
		p.t.Fatalf("%v ended with status %d, want %d and no stack trace", p.Args, got, status)
	}
	return last
}

// fails requires an exit status, and a message that names the cause.
func (p *process) fails(status int, cause string) {
	p.t.Helper()
	if p.finish(status); !strings.Contains(strings.ToLower(p.Stderr()), cause) {
		p.t.Errorf("%v doesn't mention %q", p.Args, cause)
	}
}

// host starts a headless host on the loopback interface, and returns its invite.
func host(t *testing.T, home string, args ...string) (*process, string) {
	t.Helper()
	p := start(t, home, append([]string{"host", "--headless", "--listen", "127.0.0.1:0"}, args...)...)
	first := p.Next()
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

// output returns all that a command prints, in a fresh home. The command must succeed.
func output(t *testing.T, args ...string) []byte {
	t.Helper()
	printed, err := testbed.Command(t.TempDir(), args...).Output()
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return printed
}

// play returns the result of a seeded headless match, in a fresh home.
func play(t *testing.T, flags string, more ...string) object {
	t.Helper()
	return start(t, t.TempDir(), append(strings.Fields("play --headless --seed 5 "+flags), more...)...).finish(0)
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func writeScript(t *testing.T, text []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "script.jsonl")
	writeFile(t, path, text)
	return path
}
