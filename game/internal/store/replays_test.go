package store

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"
)

func TestNotesFollowTheirReplays(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	wantNotes := func(err error, want map[string]ReplayNote) {
		t.Helper()
		if got, loadErr := LoadReplayNotes(folders); err != nil || loadErr != nil || !maps.Equal(got, want) {
			t.Fatalf("got %v, %v, %v; want %v", got, err, loadErr, want)
		}
	}
	for _, name := range []string{"a.paw", "b.paw"} {
		wantNotes(Write(filepath.Join(folders.Replays, name), MakeFolder, Bytes([]byte(name))), nil)
	}
	put(t, folders.notesFile(), []byte("[replays.'a.paw']\nmedal = 'gold'\ntaken_over = true\n"))
	both := ReplayNote{Favourite: true, TakenOver: true}
	wantNotes(NoteReplay(folders, "a.paw", func(note *ReplayNote) { note.Favourite = true }), map[string]ReplayNote{"a.paw": both})

	for name, cause := range map[string]string{"b.paw": "another replay", "../c.paw": "/", "Nul.paw": "Windows", ".paw": "dot", "why?.paw": "?"} {
		if err := RenameReplay(folders, "a.paw", name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("renaming to %q: %v", name, err)
		}
	}
	wantNotes(RenameReplay(folders, "a.paw", "熊猫 wins.paw"), map[string]ReplayNote{"熊猫 wins.paw": both})
	if got := content(t, filepath.Join(folders.Replays, "熊猫 wins.paw")); string(got) != "a.paw" || !strings.Contains(string(content(t, folders.notesFile())), "gold") {
		t.Errorf("the file has %q, and the notes %s", got, content(t, folders.notesFile()))
	}
	wantNotes(DeleteReplay(folders, "熊猫 wins.paw"), nil)
	if files, _ := List(folders.Replays); len(files) != 1 || string(content(t, filepath.Join(folders.Replays, "b.paw"))) != "b.paw" {
		t.Errorf("the folder has %v", files)
	}
}
