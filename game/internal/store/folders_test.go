package store

import (
	"path/filepath"
	"testing"
)

func TestLocateFollowsBackpawHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("BACKPAW_HOME", home)
	want := Folders{home, home, filepath.Join(home, "replays"), filepath.Join(home, "clips"), filepath.Join(home, "arenas"), filepath.Join(home, "cache")}
	if got := LocateFolders(); got != want {
		t.Errorf("LocateFolders = %+v", got)
	}
}
