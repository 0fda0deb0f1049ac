package game

import (
	"cmp"
	"encoding/json"
	"io"
	"sync"
	"sync/atomic"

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

func (out *output) hooks() room.Hooks {
	return room.Hooks{Invites: out.invites, Notice: out.notice, ReplyCode: out.replyCode, Result: out.result}
}

func (out *output) notice(notice connect.Notice) { out.warn(flagWords.Tell(notice)) }

func (out *output) invites(invites, web []string) {
	emit(out, struct {
		Invite     string   `json:"invite"`
		Invites    []string `json:"invites"`
		WebInvite  string   `json:"web_invite,omitempty"`
		WebInvites []string `json:"web_invites,omitempty"`
	}{invites[0], invites, cmp.Or(web...), web})
	if out.invited.Swap(true) {
		out.say("A friend can now join with:")
	} else {
		out.say("Waiting for friends. They can join with:")
	}
	for _, invite := range invites {
		if invite[0] == '[' {
			invite = `"` + invite + `"` // a shell would read the brackets as a pattern
		}
		out.say("  backpaw join " + invite)
	}
	if web != nil {
		out.say("A friend with only a browser needs a web invite. They open it if it is a link, or else paste it at Join in backpaw.html:")
	}
	for _, invite := range web {
		out.say("  " + invite)
	}
}

func (out *output) replyCode(code string) {
	emit(out, struct {
		Reply string `json:"reply"`
	}{code})
}
