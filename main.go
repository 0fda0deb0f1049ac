// Backpaw is a peer-to-peer brawler in which pandas punch slimes and rewind time.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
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
	} `cmd:"" help:"Play offline: one to four pandas, for people at this machine and bots."`
	Host struct{} `cmd:"" help:"Wait for up to three friends, and print the invite."`
	Join struct {
		Address string `arg:"" help:"An invite, host, host:port or [v6]:port."`
	} `cmd:"" help:"Join a friend, or take your seat back after a crash."`
	Watch struct {
		Address string `arg:"" help:"An invite, host, host:port or [v6]:port."`
	} `cmd:"" help:"Watch a match, also one that has begun."`
	Find   struct{} `cmd:"" help:"List the games on this network."`
	Replay struct {
		File string `arg:"" optional:"" help:"A .paw file; by default the newest."`
		game.ReplayOptions
	} `cmd:"" help:"Show, verify or export a saved match."`
	Arena struct {
		Arena   string `arg:"" name:"file|name" help:"A Tiled map, or the name of an arena or a stage; with --new, a folder."`
		Starter bool   `name:"new" help:"Write a starter map, an example stage and their tileset into that folder."`
	} `cmd:"" name:"level" help:"Check an arena or a stage, and print it with its problems."`
	Stages struct {
		Solution string `placeholder:"NAME" help:"Print a script that wins this stage, for --players 1 (default) or 2."`
	} `cmd:"" help:"List the quest's stages, with your medals."`
	Version struct{} `cmd:"" help:"Print the build, and the protocol, replay and rules versions."`
}

func main() {
	line, command, err := parse(os.Args[1:])
	line.Stdin, line.Stdout, line.Stderr = ifOpen(os.Stdin), ifOpen(os.Stdout), ifOpen(os.Stderr)
	if err != nil {
		line.exit(wrongUsage, fmt.Errorf("%w\nSee `backpaw --help`", err))
	}

	signal.Ignore(syscall.SIGPIPE) // a script may read the invite and close the pipe
	goodbyes := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		goodbyes = append(goodbyes, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), goodbyes...)
	context.AfterFunc(ctx, stop) // the first signal says goodbye; a second one kills
	if err := line.run(ctx, command); errors.Is(err, game.ErrUsage) {
		line.exit(wrongUsage, err)
	} else if err != nil {
		line.exit(failure, err)
	}
}

// ifOpen returns nil for a stream that Windows has closed, as it does for a
// double-clicked game: its handle may come to mean another file.
func ifOpen(stream *os.File) io.ReadWriter {
	if _, err := stream.Stat(); err == nil {
		return stream
	}
	if _, err := stream.Seek(0, io.SeekCurrent); err == nil { // a file that may be written, and not inspected
		return stream
	}
	return nil
}

// openers names the command for a file that comes without one, as when it is dropped on the program.
var openers = map[string][]string{".paw": {"replay"}, ".tmx": {"play", "--level"}, ".tmj": {"play", "--level"}}

func parse(args []string) (line *commandLine, command string, err error) {
	line, command, err = parseExactly(args)
	for i, arg := range args {
		if opener, isFile := openers[strings.ToLower(filepath.Ext(arg))]; isFile && err != nil {
			if line, command, err := parseExactly(slices.Concat(args[:i], opener, args[i:])); err == nil {
				return line, command, nil
			}
		}
	}
	return line, command, err
}

func parseExactly(args []string) (line *commandLine, command string, err error) {
	line = new(commandLine)
	parser := kong.Must(line, kong.Name("backpaw"),
		kong.Description("Pandas punch slimes and rewind time. With no command, the title menu opens, or else the replay or map that you name."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	parsed, err := parser.Parse(args)
	if err != nil {
		return line, "", err
	}
	return line, parsed.Selected().Name, nil
}

func (line *commandLine) run(ctx context.Context, command string) error {
	options := line.Options
	switch command {
	case "play":
		return game.Play(ctx, options, line.Play.PlayOptions)
	case "host":
		return game.Host(ctx, options)
	case "join":
		return game.Join(ctx, options, line.Join.Address)
	case "watch":
		return game.Watch(ctx, options, line.Watch.Address)
	case "find":
		return game.Find(ctx, options)
	case "replay":
		return game.Replay(ctx, options, line.Replay.File, line.Replay.ReplayOptions)
	case "level":
		if line.Arena.Starter {
			return game.NewLevel(options, line.Arena.Arena)
		}
		return game.Level(options, line.Arena.Arena)
	case "stages":
		if line.Stages.Solution != "" {
			return game.Solution(options, line.Stages.Solution)
		}
		return game.Stages(options)
	case "version":
		return game.Version(options)
	default:
		return game.Menu(ctx, options)
	}
}

func (line *commandLine) exit(status int, err error) {
	game.Report(line.Options, err)
	os.Exit(status)
}
