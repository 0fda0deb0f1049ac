package game

import (
	"errors"
	"fmt"
	"io"
)

// Options holds what all commands share. Its zero value is the defaults, and
// its tags are the command line's flags.
type Options struct {
	Level   string  `group:"Match, set by play or host" placeholder:"NAME|FILE" help:"The arena: grove (default), tower, quarry, temple, cavern, ruins, summit, glade, crusher, chasm, belfry, horde, tutorial, or a Tiled map."`
	Stage   string  `group:"Match, set by play or host" placeholder:"NAME|FILE" help:"A stage of the quest, open or not, or a Tiled map of one. The command stages lists them."`
	Hard    bool    `group:"Match, set by play or host" help:"Play the stage on hard, with tougher foes."`
	Daily   bool    `group:"Match, set by play or host" help:"Play today's run: co-op, with the arena and seed that the UTC date gives everyone."`
	Mode    string  `group:"Match, set by play or host" placeholder:"MODE" help:"coop (default), practice or versus."`
	Scope   string  `group:"Match, set by play or host" placeholder:"SCOPE" help:"What a rewind takes: owner (default) or bubble."`
	Matrix  string  `group:"Match, set by play or host" placeholder:"MATRIX" help:"Who collides: paper (default) or backlash."`
	Sync    string  `group:"Match, set by play or host" placeholder:"SYNC" help:"rollback (default), lockstep or unsynced."`
	Seed    *uint64 `group:"Match, set by play or host" placeholder:"N" help:"Decides the waves; by default a new one each match."`
	Ticks   int     `group:"Match, set by play or host" placeholder:"N" help:"End the match after N ticks at the latest. A second is 60."`
	Rules   *int    `group:"Match, set by play or host" placeholder:"N" help:"The version of the rules; by default the newest."`
	Players *int    `group:"Match, set by play or host" placeholder:"N" help:"How many pandas play, from 1 to 4; by default 2, or 1 in a stage. In play, bots take the seats that nobody plays. A host's window without it seats as many as come."`
	Bots    int     `group:"Match, set by play or host" placeholder:"N" help:"How many of a host's seats go to bots. A latecomer can take one."`
	Teams   bool    `group:"Match, set by play or host" help:"In versus, the first and third panda face the second and fourth."`

	Latency     Duration   `group:"Network" placeholder:"D" help:"Delay every packet that this side sends: 120ms, 0.12s or 120."`
	Jitter      Duration   `group:"Network" placeholder:"D" help:"Vary that delay by up to this much."`
	Loss        Percent    `group:"Network" placeholder:"P" help:"Drop this share of them: 5% or 5."`
	InputDelay  InputDelay `group:"Network" placeholder:"N|auto" help:"Ticks of local input delay; auto (default) follows the link."`
	NoLagFilter bool       `group:"Network" help:"Draw every body at the newest guess, and not where it really went."`
	Listen      string     `group:"Network" placeholder:"ADDR" help:"Where a host listens; by default :7777."`
	Private     bool       `group:"Network" help:"Put a secret in the invite, and let in nobody without it."`
	Internet    bool       `group:"Network" help:"Host across routers, by port mapping and STUN. Implies --private."`
	Web         bool       `group:"Network" help:"Let in friends who have only a browser, and print a web invite."`
	NoDirect    bool       `group:"Network" help:"As a guest, link only to the host, so that no other guest learns your address."`
	STUN        string     `group:"Network" name:"stun" placeholder:"HOST:PORT" help:"The STUN server for an Internet game."`
	Relay       string     `group:"Network" placeholder:"URL" help:"A TURN server for an Internet game: turn:USER:PASSWORD@HOST[:PORT]."`

	Name     string `placeholder:"TEXT" help:"Your name."`
	Record   string `placeholder:"FILE" help:"Where the replay goes; by default your data folder."`
	Trace    string `placeholder:"FILE" help:"Write the bodies as this side draws them, a line of JSON a tick."`
	Force    bool   `help:"Let --record, --trace or --gif replace a file, and --gif go over 500 MB."`
	Local    *int   `placeholder:"N" help:"How many people play at this machine; by default 1."`
	Bot      bool   `help:"A bot plays your panda, and any other at this machine."`
	Skill    string `placeholder:"SKILL" help:"Of this side's bots: easy, normal (default) or hard."`
	NoRewind bool   `help:"This side's bots never rewind."`
	Headless bool   `help:"No window or sound. Implies --bot."`
	JSON     bool   `name:"json" help:"Print only JSON on standard output, an object a line."`

	// Stdin brings a host its guests' reply codes. Any of the three may be nil.
	Stdin          io.Reader `kong:"-"`
	Stdout, Stderr io.Writer `kong:"-"`
}

// PlayOptions holds what only [Play] needs.
type PlayOptions struct {
	Partner string `placeholder:"WHO" help:"Who has the second seat: bot (default), local or none. With a lag flag, the bot is a second peer."`
	Split   bool   `help:"Show the bot peer's screen beside yours."`
	Script  string `placeholder:"FILE" help:"Take the buttons from this file, whose lines are those of replay --inputs."`
}

// ErrUsage matches, by [errors.Is], every error that is the fault of an option's value.
var ErrUsage = errors.New("wrong usage")

type usageError struct{ error }

func (usageError) Is(target error) bool { return target == ErrUsage }

func (e usageError) Unwrap() error { return e.error }

// misuse returns a usage error about a flag.
func misuse(flag string, problem error) error {
	return usageError{fmt.Errorf("%s: %w", flag, problem)}
}
