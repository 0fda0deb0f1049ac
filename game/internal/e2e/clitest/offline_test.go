package clitest

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestPlayIsRepeatableAndRecorded(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{
		"", "--partner none", "--partner local --mode versus --level temple", "--scope bubble --matrix backlash",
		"--latency 200 --jitter 20ms --loss 5", "--latency 40 --sync lockstep --input-delay 5", "--latency 80 --sync unsynced",
	} {
		home, args := t.TempDir(), strings.Fields("play --headless --seed 5 --ticks 3000 "+flags)
		first, second := start(t, home, args...).finish(0), start(t, home, args...).finish(0)
		sameMatch(t, "finished", first, second, start(t, home, "replay", "--headless").finish(0))
		if first.Rewinds == 0 || first.Replay == second.Replay || (first.Rollbacks != nil) != strings.Contains(flags, "latency") {
			t.Errorf("%q gave %+v", flags, first)
		}
	}
}

func TestBadInputIsNamed(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, filepath.Join(home, "foreign"), []byte("GIF89a and then some"))
	for _, test := range []struct {
		args   string
		status int
		cause  string
	}{
		{"dance", 2, "dance"},
		{"join", 2, "address"},
		{"--headless", 2, "command"},
		{"play --latency soon", 2, "120ms"},
		{"play --loss 101", 2, "percentage"},
		{"play --input-delay 61", 2, "auto"},
		{"play --ticks=-1", 2, "--ticks"},
		{"play --seed x", 2, "--seed"},
		{"play --rules 0", 2, "--rules"},
		{"host --rules 99 --headless --listen 127.0.0.1:0", 2, "no rules 99"},
		{"play --headless --script missing.jsonl", 1, "missing.jsonl"},
		{"play --headless --script foreign", 1, "foreign: line 1: broken json"},
		{"play --mode chess", 2, "versus"},
		{"play --sync maybe", 2, "lockstep"},
		{"play --partner cat", 2, "local"},
		{"play --partner none --mode versus", 2, "opponent"},
		{"play --partner local --latency 10", 2, "second peer"},
		{"play --players 0", 2, "1 to 4"},
		{"play --players 5", 2, "1 to 4"},
		{"play --local 0", 2, "--bot"},
		{"play --players 2 --local 3", 2, "fit"},
		{"play --players 1 --mode versus", 2, "opponent"},
		{"play --players 3 --rules 1", 2, "two pandas at most"},
		{"play --players 3 --latency 50", 2, "second peer"},
		{"play --players 3 --level tutorial", 2, "one player"},
		{"play --partner none --players 2", 2, "contradicts"},
		{"play --partner bot --players 1", 2, "contradicts"},
		{"play --partner bot --local 2", 2, "contradicts"},
		{"play --partner local --local 1", 2, "contradicts"},
		{"play --partner local --players 1", 2, "contradicts"},
		{"play --teams", 2, "versus"},
		{"play --teams --mode versus --players 2", 2, "three or four"},
		{"play --teams --mode versus --rules 1", 2, "rules 2"},
		{"play --rules 1 --level ruins", 2, "needs rules 2"},
		{"play --skill godlike", 2, "easy, normal or hard"},
		{"host --players 3 --rules 1 --headless --listen 127.0.0.1:0", 2, "rules 1"},
		{"host --players 3 --local 2 --bots 2 --headless --listen 127.0.0.1:0", 2, "from 0 to 1"},
		{"host --teams --headless --listen 127.0.0.1:0", 2, "versus"},
		{"play --bots 1 --headless", 2, "--players"},
		{"join 127.0.0.1:0 --local 5 --headless", 2, "from 1 to 4"},
		{"play --headless --level moon", 1, "grove"},
		{"host --headless --listen 127.0.0.1:99999", 2, "port"},
		{"join 127.0.0.1:99999 --headless", 2, "port"},
		{"replay --headless", 1, "no replay"},
		{"replay missing.paw --headless", 1, "missing.paw"},
		{"replay foreign --headless", 1, "not a backpaw replay"},
		{"level foreign", 1, "foreign"},
	} {
		start(t, home, strings.Fields(test.args)...).fails(test.status, test.cause)
	}
	if runtime.GOOS == "linux" {
		start(t, home, "play").fails(1, "--headless")
	}
}

func TestLevelChecksArenas(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	starter := start(t, home, "level", "--new", "mine").finish(0).Files[0]
	for _, arena := range []string{"grove", starter} {
		if got := start(t, home, "level", arena).finish(0); !got.Playable || got.Width != 40 || got.Height != 23 || got.Solid == 0 || got.Hash == "" {
			t.Errorf("%s: %+v", arena, got)
		}
	}
	const rock = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
		<layer width="1" height="1"><data encoding="csv">1</data></layer></map>`
	writeFile(t, filepath.Join(home, "rock.tmx"), []byte(rock))
	if got := start(t, home, "level", "rock.tmx").finish(1); got.Playable || got.Solid != 1 || len(got.Problems) == 0 {
		t.Errorf("a map with no room gave %+v", got)
	}
}

func TestAFileNeedsNoCommand(t *testing.T) {
	home := t.TempDir()
	arena := start(t, home, "level", "--new", "maps").finish(0).Files[0]
	played := start(t, home, arena, "--headless", "--ticks", "600", "--record", "My match.PAW").finish(0)
	for _, args := range [][]string{{"My match.PAW", "--headless"}, {"--headless", "My match.PAW"}} {
		if got := start(t, home, args...).finish(0); got.Checksum != played.Checksum || got.Ticks != 600 {
			t.Errorf("%q gives %+v, want %+v", args, got, played)
		}
	}
	start(t, home, "hots", "--record", "new.paw").fails(2, "host")
}
