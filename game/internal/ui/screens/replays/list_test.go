package replays

import (
	"path/filepath"
	"strings"
	"testing"

	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
)

func TestARowNamesOnlyThoseWhoPlayed(t *testing.T) {
	solo := replaytest.Setup(t, "tutorial", sim.Tutorial, 1)
	solo.Names[0] = ""
	entries, err := entriesIn(store.Folders{Data: t.TempDir(), Replays: filepath.Dir(replaytest.Record(t, solo, 60, replaytest.Mashers).Path)})
	if err != nil {
		t.Fatal(err)
	}
	if w := wordsOf(entries[0]); w.players != shell.Team([]string{"Red"}) || !strings.HasSuffix(w.facts, "Tutorial") {
		t.Errorf("its row is %q", w)
	}
}
