// Backpaw is a peer-to-peer brawler in which two pandas punch slimes and rewind time.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"backpaw/game"
)

// The exit statuses.
const (
	failure    = 1
	wrongUsage = 2
)

type commandLine struct {
	game.Options

	Menu struct{} `cmd:"" default:"1" hidden:""`
	Play struct {
		game.PlayOptions
	} `cmd:"" help:"Play offline: with a bot, with a friend at this machine, or alone."`
	Host struct{} `cmd:"" help:"Wait for a friend, and print the invite."`
	Join struct {
		Address string `arg:"" help:"An invite, host, host:port or [v6]:port."`
	} `cmd:"" help:"Join a friend, or take your seat back after a crash."`
	Watch struct {
		Address string `arg:"" help:"An invite, host, host:port or [v6]:port."`
	} `cmd:"" help:"Watch a match, also one that has begun."`
	Replay struct {
		File string `arg:"" optional:"" help:"A .paw file; by default the newest."`
		game.ReplayOptions
	} `cmd:"" help:"Show, verify or export a saved match."`
	Arena struct {
		Arena   string `arg:"" name:"file|name" help:"A Tiled map or an arena's name; with --new, a folder."`
		Starter bool   `name:"new" help:"Write a starter map and its tileset into that folder."`
	} `cmd:"" name:"level" help:"Check an arena, and print it with its problems."`
	Version struct{} `cmd:"" help:"Print the build, and the protocol, replay and rules versions."`
}

func main() {
	var line commandLine
	parser := kong.Must(&line, kong.Name("backpaw"),
		kong.Description("Two pandas punch slimes and rewind time. With no command, the title menu opens."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	parsed, err := parser.Parse(os.Args[1:])
	if err != nil {
		exit(wrongUsage, fmt.Errorf("%w\nSee `backpaw --help`", err))
	}

	signal.Ignore(syscall.SIGPIPE) // a script may read the invite and close the pipe
	goodbyes := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		goodbyes = append(goodbyes, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), goodbyes...)
	context.AfterFunc(ctx, stop) // the first signal says goodbye; a second one kills
	if err := line.run(ctx, parsed.Selected().Name); errors.Is(err, game.ErrUsage) {
		exit(wrongUsage, err)
	} else if err != nil {
		exit(failure, err)
	}
}

func (line *commandLine) run(ctx context.Context, command string) error {
	options := line.Options
	options.Stdin, options.Stdout, options.Stderr = os.Stdin, os.Stdout, os.Stderr
	switch command {
	case "play":
		return game.Play(ctx, options, line.Play.PlayOptions)
	case "host":
		return game.Host(ctx, options)
	case "join":
		return game.Join(ctx, options, line.Join.Address)
	case "watch":
		return game.Watch(ctx, options, line.Watch.Address)
	case "replay":
		return game.Replay(ctx, options, line.Replay.File, line.Replay.ReplayOptions)
	case "level":
		if line.Arena.Starter {
			return game.NewLevel(options, line.Arena.Arena)
		}
		return game.Level(options, line.Arena.Arena)
	case "version":
		return game.Version(options)
	default:
		return game.Menu(ctx, options)
	}
}

func exit(status int, err error) {
	fmt.Fprintln(os.Stderr, "backpaw:", err)
	os.Exit(status)
}
