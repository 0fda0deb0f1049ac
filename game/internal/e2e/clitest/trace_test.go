package clitest

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type bodiesLine struct {
	Tick   int
	Bodies []struct {
		ID, Kind string
		X, Y     float64
	}
}

func parseBodies(t *testing.T, text []byte) (lines []bodiesLine) {
	t.Helper()
	for decoder := json.NewDecoder(bytes.NewReader(text)); decoder.More(); {
		var line bodiesLine
		if err := decoder.Decode(&line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

// astray returns the percentage of a trace's ticks in which a panda is drawn over 16 px from anywhere that it was lately.
func astray(t *testing.T, trace string, result object, seat int) int {
	t.Helper()
	text, err := os.ReadFile(trace)
	if err != nil {
		t.Fatal(err)
	}
	drawn := parseBodies(t, text)
	truth, count := parseBodies(t, output(t, "replay", result.Replay, "--states")), 0
	if len(drawn) != result.Ticks {
		t.Fatalf("the trace has %d lines for %d ticks", len(drawn), result.Ticks)
	}
	for i, line := range drawn {
		panda := line.Bodies[seat]
		if line.Tick != i+1 || panda.Kind != "panda" {
			t.Fatalf("line %d is %+v", i+1, line)
		}
		if !slices.ContainsFunc(truth[max(line.Tick-64, 0):line.Tick+1], func(then bodiesLine) bool {
			return then.Bodies[seat].ID == panda.ID && math.Hypot(then.Bodies[seat].X-panda.X, then.Bodies[seat].Y-panda.Y) <= 16
		}) {
			count++
		}
	}
	return 100 * count / len(drawn)
}

func TestTheLagFilterChangesThePictureAndNoChecksum(t *testing.T) {
	t.Parallel()
	play := func(settings string, more ...string) (object, int) {
		home := t.TempDir()
		trace := filepath.Join(home, "trace.jsonl")
		writeFile(t, filepath.Join(home, "settings.toml"), []byte(settings))
		result := start(t, home, append(strings.Fields("play --headless --seed 5 --ticks 900 --latency 480ms --loss 2 --trace trace.jsonl"), more...)...).finish(0)
		return result, astray(t, trace, result, 1)
	}
	on, filtered := play("")
	off, byFlag := play("", "--no-lag-filter")
	saved, bySetting := play("[display]\nlag_filter = false")
	sameMatch(t, "finished", on, off, saved)
	if filtered > 2 || byFlag < 10 || bySetting != byFlag || on.Kills == 0 || on.Rewinds == 0 || *on.Rollbacks == 0 {
		t.Errorf("the partner is astray in %d%% of ticks, and %d%% and %d%% without the filter: %+v", filtered, byFlag, bySetting, on)
	}
}

func TestATraceCostsNoOtherFile(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	script := writeScript(t, []byte(`{"tick":1,"inputs":[2,null]}`))
	play := func(flags ...string) *process {
		return start(t, home, append([]string{"play", "--headless", "--ticks", "30"}, flags...)...)
	}
	play("--trace", "t.jsonl").finish(0)
	play("--trace", "t.jsonl").fails(1, "--force")
	if result := play("--trace", "t.jsonl", "--force").finish(0); astray(t, filepath.Join(home, "t.jsonl"), result, 0) != 0 {
		t.Error("with no lag a panda is astray")
	}
	play("--trace", filepath.Join("missing", "t.jsonl")).fails(1, "can't write the trace")
	play("--trace", filepath.Join(home, "m.paw"), "--record", "m.paw", "--force").fails(2, "--record")
	play("--trace", script, "--script", script, "--force").fails(2, "--script")
	start(t, home, "replay", "--headless", "--trace", "r.jsonl").fails(2, "--states")
	if _, err := os.Stat("/dev/full"); err == nil {
		play("--trace", "/dev/full").fails(1, "cut short")
	}
}
