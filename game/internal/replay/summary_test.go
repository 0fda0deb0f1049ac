package replay_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
)

func TestSummariesAndNewest(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "replays")
	if summaries, err := replay.Summaries(dir); len(summaries) != 0 || err != nil {
		t.Errorf("a missing folder has %v, %v", summaries, err)
	}
	if path, err := replay.Newest(dir); err == nil {
		t.Errorf("the newest of none is %q", path)
	}

	r, data := sample(t, 1)
	err := os.MkdirAll(filepath.Join(dir, "folder.paw"), 0o700)
	for age, file := range []struct {
		name string
		data []byte
	}{{"notes.txt", data}, {"cut.PAW", data[:len(data)-1]}, {"whole.paw", data}, {"foreign.paw", []byte("no")}} {
		path, written := filepath.Join(dir, file.name), time.Now().Add(-time.Duration(age)*time.Hour)
		err = errors.Join(err, os.WriteFile(path, file.data, 0o600), os.Chtimes(path, written, written))
	}
	if err != nil {
		t.Fatal(err)
	}

	whole := replay.Summary{
		Path: filepath.Join(dir, "whole.paw"), Date: r.Setup.Date, Arena: r.Setup.World.Arena.Name,
		Mode: sim.Practice, Rules: sim.NewestVersion, Names: []string{"Red bot", "Blue bot"}, Footer: *r.Footer,
	}
	cut := whole
	cut.Path, cut.Footer = filepath.Join(dir, "cut.PAW"), replay.Footer{End: replay.Truncated, Ticks: 300}
	got, err := replay.Summaries(dir)
	if err != nil || len(got) != 3 || !reflect.DeepEqual(got[:2], []replay.Summary{cut, whole}) || !errors.Is(got[2].Err, replay.ErrForeign) {
		t.Errorf("got %+v, %v", got, err)
	}
	if path, err := replay.Newest(dir); path != cut.Path {
		t.Errorf("the newest is %q, %v", path, err)
	}
	if err := os.WriteFile(filepath.Join(dir, "empty.paw"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if path, err := replay.Newest(dir); path != cut.Path {
		t.Errorf("an empty file hides the newest: %q, %v", path, err)
	}
}
