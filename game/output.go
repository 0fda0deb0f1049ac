package game

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/room"
)

// output prints for people or for scripts. It is safe for concurrent use.
type output struct {
	mu     sync.Mutex
	json   io.Writer // discards, without --json
	text   io.Writer // standard error, with --json
	errors io.Writer

	invited atomic.Bool // an invite has been printed, and the next may come in the middle of a match
}

func (o *Options) output() *output {
	stdout, stderr := cmp.Or(o.Stdout, io.Discard), cmp.Or(o.Stderr, io.Discard)
	if o.JSON {
		return &output{json: stdout, text: stderr, errors: stderr}
	}
	return &output{json: io.Discard, text: stdout, errors: stderr}
}

// A reader who has gone away must not stop a match, so write errors are dropped.
func (out *output) write(to io.Writer, line string) {
	out.mu.Lock()
	defer out.mu.Unlock()
	_, _ = io.WriteString(to, line+"\n")
}

func (out *output) say(line string) { out.write(out.text, line) }

func (out *output) warn(line string) { out.write(out.errors, line) }

// emit prints one of this package's JSON objects.
func emit[T any](out *output, object T) {
	line, _ := json.Marshal(object) // strings and finite numbers always marshal
	out.write(out.json, string(line))
}

// summary is the JSON object that ends play, host, join, watch and replay.
type summary struct {
	End      string `json:"end"`
	Ticks    int    `json:"ticks"`
	Checksum string `json:"checksum"`
	Kills    int    `json:"kills"`
	Rewinds  int    `json:"rewinds"`
	Replay   string `json:"replay"`
	Rules    int    `json:"rules"`
	Seed     uint64 `json:"seed,string"` // many JSON readers would round a number this large
	Reason   string `json:"reason,omitempty"`
	*netSummary
}

type netSummary struct {
	Rollbacks    int    `json:"rollbacks"`
	MaxRollback  int    `json:"max_rollback"`
	StalledTicks int    `json:"stalled_ticks"`
	InputDelay   int    `json:"input_delay"`
	PingMS       int64  `json:"ping_ms"`
	Path         string `json:"path"`
}

func hexChecksum(sum uint64) string { return fmt.Sprintf("%016x", sum) }

func (out *output) summarise(s summary) {
	length := (time.Duration(s.Ticks) * match.TickTime).Round(time.Second)
	out.say(fmt.Sprintf("End: %s, at tick %d (%v). Kills: %d. Rewinds: %d. Checksum: %s.",
		s.End, s.Ticks, length, s.Kills, s.Rewinds, s.Checksum))
	if s.netSummary != nil {
		out.say(fmt.Sprintf("Ping: %d ms. Input delay: %d. Rollbacks: %d, the deepest %d. Ticks stalled: %d.",
			s.PingMS, s.InputDelay, s.Rollbacks, s.MaxRollback, s.StalledTicks))
	}
	out.say(fmt.Sprintf("Rules: %d. Seed: %d.", s.Rules, s.Seed))
	if s.Replay != "" {
		out.say("Replay: " + s.Replay)
	}
	emit(out, s)
}

func (out *output) hooks() room.Hooks {
	return room.Hooks{Invites: out.invites, Notice: out.notice, ReplyCode: out.replyCode, Result: out.result}
}

func (out *output) notice(notice connect.Notice) { out.warn(flagWords.Tell(notice)) }

func (out *output) invites(invites []string) {
	emit(out, struct {
		Invite  string   `json:"invite"`
		Invites []string `json:"invites"`
	}{invites[0], invites})
	if out.invited.Swap(true) {
		out.say("A friend can now join with:")
	} else {
		out.say("Waiting for a friend. They can join with:")
	}
	for _, invite := range invites {
		if invite[0] == '[' {
			invite = `"` + invite + `"` // a shell would read the brackets as a pattern
		}
		out.say("  backpaw join " + invite)
	}
}

func (out *output) replyCode(code string) {
	emit(out, struct {
		Reply string `json:"reply"`
	}{code})
}

func (out *output) result(result *match.Result, path string) {
	s := summary{
		End: result.Outcome.String(), Ticks: int(result.Ticks), Checksum: hexChecksum(result.Checksum),
		Kills: result.Kills, Rewinds: result.Rewinds, Replay: result.ReplayPath, Reason: result.Reason,
		Rules: int(result.Setup.World.Rules.Version), Seed: result.Setup.World.Seed,
	}
	if net := result.Net; result.Online {
		s.netSummary = &netSummary{net.Rollbacks, net.MaxRollback, net.StalledTicks, net.DelayTicks, net.Ping.Milliseconds(), path}
	}
	if result.Reason != "" && matchFailure(result) == nil {
		out.say(result.Reason)
	}
	out.summarise(s)
}
