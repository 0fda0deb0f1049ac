package game_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image/gif"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"backpaw/game"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rewind"
)

// savedMatch returns a replay of 630 ticks, and gives the test a home of its own.
func savedMatch(t *testing.T) *replay.Replay {
	t.Helper()
	t.Setenv("BACKPAW_HOME", t.TempDir())
	return replaytest.Record(t, replaytest.Setup(t, levels.Default, sim.Practice, 1), 630, replaytest.Bots)
}

// spoiltCopy returns the path of a changed copy of a replay.
func spoiltCopy(t *testing.T, saved *replay.Replay, spoil func([]byte) []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "spoilt.paw")
	data, err := os.ReadFile(saved.Path)
	if err == nil {
		err = os.WriteFile(path, spoil(data), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// falseCopy returns the path of a sound file whose checksums are wrong from tick 180 on.
func falseCopy(t *testing.T, saved *replay.Replay) string {
	t.Helper()
	w, err := replay.CreateIn(t.TempDir(), saved.Setup)
	if err != nil {
		t.Fatal(err)
	}
	for i, inputs := range saved.Inputs {
		if w.Add(inputs); (i+1)%replay.CheckpointTicks == 0 {
			w.Checkpoint(saved.Checksums[min(i/replay.CheckpointTicks, 1)])
		}
	}
	if err := w.Finish(*saved.Footer); err != nil {
		t.Fatal(err)
	}
	return w.Path()
}

func runReplay(ctx context.Context, force bool, path string, task game.ReplayOptions) (stdout, stderr string, err error) {
	var out, errs bytes.Buffer
	err = game.Replay(ctx, game.Options{Headless: true, JSON: true, Force: force, Stdout: &out, Stderr: &errs}, path, task)
	return out.String(), errs.String(), err
}

func TestReplayVerifies(t *testing.T) {
	saved := savedMatch(t)
	for name, test := range map[string]struct {
		path, result, warning, failure string
	}{
		"whole": {path: saved.Path, result: fmt.Sprintf(`{"end":"finished","ticks":630,"checksum":"%016x","kills":%d,"rewinds":%d,`,
			saved.Footer.Checksum, saved.Footer.Kills, saved.Footer.Rewinds)},
		"cut": {
			path:   spoiltCopy(t, saved, func(data []byte) []byte { return data[:len(data)-3] }),
			result: fmt.Sprintf(`{"end":"truncated","ticks":600,"checksum":"%016x"`, saved.Checksums[9]), warning: "tick 600 (0:10), byte",
		},
		"changed": {
			path:   spoiltCopy(t, saved, func(data []byte) []byte { data[len(data)-8]++; return data }),
			result: `{"end":"truncated","ticks":600,`, failure: "tick 600 (0:10), byte",
		},
		"mismatched": {path: falseCopy(t, saved), result: `{"end":"desync","ticks":180,`, failure: "at tick 180"},
		"foreign":    {path: spoiltCopy(t, saved, func(data []byte) []byte { return data[1:] }), failure: "not a Backpaw replay"},
		"missing":    {path: saved.Path + "x", failure: saved.Path},
		"none yet":   {failure: "no replays"},
	} {
		stdout, stderr, err := runReplay(t.Context(), false, test.path, game.ReplayOptions{})
		if !strings.HasPrefix(stdout, test.result) || (stdout == "") != (test.result == "") || !strings.Contains(stderr, test.warning) ||
			(err == nil) != (test.failure == "") || !strings.Contains(fmt.Sprint(err), test.failure) || errors.Is(err, game.ErrUsage) {
			t.Errorf("%s: printed %q and %q, and returned %v", name, stdout, stderr, err)
		}
	}
}

func TestReplayPrintsInputs(t *testing.T) {
	saved := savedMatch(t)
	stdout, _, err := runReplay(t.Context(), false, saved.Path, game.ReplayOptions{Inputs: true})
	lines := slices.Collect(strings.Lines(stdout))
	if err != nil || len(lines) != 630 || !strings.Contains(stdout, `"punch"`) || strings.Contains(stdout, "null") {
		t.Fatalf("%d lines: %v", len(lines), err)
	}
	for i, text := range lines {
		var line struct {
			Tick    int
			Inputs  sim.Inputs
			Buttons [][]string
		}
		if err := json.Unmarshal([]byte(text), &line); err != nil || line.Tick != i+1 || line.Inputs != saved.Inputs[i] ||
			slices.Contains(line.Buttons[1], "punch") != (line.Inputs[1]&sim.Punch != 0) {
			t.Fatalf("line %d is %s: %v", i+1, text, err)
		}
	}
	part, _, err := runReplay(t.Context(), false, saved.Path, game.ReplayOptions{Inputs: true, From: "0:10", To: "1h"})
	if err != nil || part != strings.Join(lines[599:], "") {
		t.Errorf("from 0:10 on: %q, %v", part, err)
	}
}

func TestReplayPrintsStates(t *testing.T) {
	saved := savedMatch(t)
	stdout, _, err := runReplay(t.Context(), false, saved.Path, game.ReplayOptions{States: true})
	lines := slices.Collect(strings.Lines(stdout))
	if err != nil || len(lines) != 631 {
		t.Fatalf("%d lines: %v", len(lines), err)
	}
	feet := saved.Setup.World.Arena.Players[0]
	start := fmt.Sprintf(`{"tick":0,"bodies":[{"id":"0.1","kind":"panda","owner":0,"x":%d,"y":%d,"angle":0,"time":"normal"},`, feet.X, feet.Y-29)
	if !strings.HasPrefix(lines[0], start) {
		t.Errorf("the first line is %s", lines[0])
	}
	for _, want := range []string{`"kind":"hopper","owner":null`, `"kind":"hopper","owner":1`, `"time":"rewinding"`, `"time":"replaying"`} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no body has %s", want)
		}
	}
	world := replaytest.NewWorld(t, saved.Setup.World)
	if err := saved.Play(world, func(tick rewind.Tick) bool {
		wantBodies(t, lines[tick], world.Ring().At(tick))
		return !t.Failed()
	}); err != nil {
		t.Fatal(err)
	}

	part, _, err := runReplay(t.Context(), false, saved.Path, game.ReplayOptions{States: true, From: "97", To: "2s"})
	if err != nil || part != strings.Join(lines[97:121], "") {
		t.Errorf("from 97 to 120: %d bytes, %v", len(part), err)
	}
	if _, _, err := runReplay(t.Context(), false, falseCopy(t, saved), game.ReplayOptions{States: true, To: "150"}); !strings.Contains(fmt.Sprint(err), "at tick 180") {
		t.Errorf("states that the replay doesn't bear out gave %v", err)
	}
}

func wantBodies(t *testing.T, text string, state *sim.State) {
	t.Helper()
	var line struct {
		Tick   rewind.Tick
		Bodies []struct {
			ID          string
			X, Y, Angle float64
		}
	}
	bodies := slices.DeleteFunc(slices.Clone(state.Bodies), func(b sim.Body) bool { return b.Kind == sim.Vacant })
	if err := json.Unmarshal([]byte(text), &line); err != nil || line.Tick != state.Tick || len(line.Bodies) != len(bodies) {
		t.Fatalf("tick %d is %s: %v", state.Tick, text, err)
	}
	for i, got := range line.Bodies {
		b := bodies[i]
		off := max(math.Abs(got.X-float64(b.Pos.X)/65536), math.Abs(got.Y-float64(b.Pos.Y)/65536), math.Abs(got.Angle-float64(b.Angle)*360/65536))
		if off > 0.001 || got.ID != fmt.Sprintf("%d.%d", b.Ref.Slot, b.Ref.Generation) {
			t.Errorf("tick %d has %+v for %+v", state.Tick, got, b)
		}
	}
}

func TestReplayWritesAClipWholeOrNotAtAll(t *testing.T) {
	saved, dir := savedMatch(t), t.TempDir()
	task := game.ReplayOptions{GIF: filepath.Join(dir, "clip.gif"), From: "150", To: "2.8s", Width: 160}
	stdout, stderr, err := runReplay(t.Context(), false, saved.Path, task)
	first, _ := os.ReadFile(task.GIF)
	if err != nil || !strings.Contains(stdout, `"from":150,"to":168`) || !strings.Contains(stderr, "100%") {
		t.Fatalf("printed %q and %q, and returned %v", stdout, stderr, err)
	}
	if clip, err := gif.DecodeAll(bytes.NewReader(first)); err != nil || len(clip.Image) != 10 || clip.Config.Width != 160 {
		t.Fatalf("the clip is not 10 pictures of 160 pixels: %v", err)
	}

	stopped, stop := context.WithCancel(t.Context())
	stop()
	task.From = "160"
	for want, attempt := range map[string]struct {
		ctx   context.Context
		force bool
		path  string
	}{
		"--force":     {t.Context(), false, saved.Path},
		"canceled":    {stopped, true, saved.Path},
		"at tick 180": {t.Context(), true, falseCopy(t, saved)},
	} {
		_, _, err := runReplay(attempt.ctx, attempt.force, attempt.path, task)
		now, _ := os.ReadFile(task.GIF)
		if files, _ := os.ReadDir(dir); !strings.Contains(fmt.Sprint(err), want) || !bytes.Equal(now, first) || len(files) != 1 {
			t.Errorf("got %v, want %q, with %d files", err, want, len(files))
		}
	}
	_, _, err = runReplay(t.Context(), true, saved.Path, task)
	if now, _ := os.ReadFile(task.GIF); err != nil || bytes.Equal(now, first) {
		t.Errorf("--force didn't replace the clip: %v", err)
	}
}

func TestAHugeClipNeedsForce(t *testing.T) {
	t.Setenv("BACKPAW_HOME", t.TempDir())
	saved := replaytest.Record(t, replaytest.Setup(t, levels.Default, sim.Practice, 1), 4*60*sim.TickRate, replaytest.Mashers)
	dir := t.TempDir()
	task := game.ReplayOptions{GIF: filepath.Join(dir, "clip.gif"), Width: 1920}
	const estimate = "4:00 of play (14401 ticks) makes a clip of about 624 MB"
	if _, _, err := runReplay(t.Context(), false, saved.Path, task); !errors.Is(err, game.ErrUsage) ||
		!strings.Contains(err.Error(), estimate) || !strings.Contains(err.Error(), "--force") {
		t.Errorf("got %v", err)
	}

	stopped, stop := context.WithCancel(t.Context())
	stop()
	_, stderr, err := runReplay(stopped, true, saved.Path, task)
	if !errors.Is(err, context.Canceled) || !strings.HasPrefix(stderr, estimate) || !strings.Contains(stderr, "0/14401") {
		t.Errorf("before the first picture it printed %q, and returned %v", stderr, err)
	}
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

func TestReplayRefusesWrongUsage(t *testing.T) {
	saved, out := savedMatch(t), filepath.Join(t.TempDir(), "clip.gif")
	for want, task := range map[string]game.ReplayOptions{
		"one at a time":        {GIF: out, Inputs: true},
		"go with --states":     {Inputs: true, States: true},
		"they need":            {From: "5"},
		"it needs --gif":       {Width: 200},
		"160 to 1920":          {GIF: out, Width: 5},
		"like 12s":             {GIF: out, From: "soon"},
		"24 hours":             {GIF: out, To: "-1"},
		"comes before":         {GIF: out, From: "2s", To: "1s"},
		"at tick 630":          {GIF: out, From: "11s"},
		"is the replay itself": {GIF: saved.Path},
	} {
		_, _, err := runReplay(t.Context(), true, saved.Path, task)
		if _, missing := os.Stat(out); !errors.Is(err, game.ErrUsage) || !strings.Contains(err.Error(), want) || missing == nil {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
