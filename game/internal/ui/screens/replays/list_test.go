package replays

import (
	"path/filepath"
	"strings"
	"testing"

	"backpaw/game/internal/replay"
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

func TestARowTellsTheScoreOrTheWinner(t *testing.T) {
	for want, summary := range map[string]replay.Summary{
		"12,340 points": {Footer: replay.Footer{Kills: 9, Verdict: replay.Verdict{Known: true, Score: 12340}}},
		"9 slimes":      {Footer: replay.Footer{Kills: 9}},
		"Mei":           {Mode: sim.Versus, Winners: []string{"Mei"}},
		"Blue team won": {Mode: sim.Versus, Winners: []string{"Mei", "Bao"}, Footer: replay.Footer{Verdict: replay.Verdict{Winner: 1}}},
		"A draw":        {Mode: sim.Versus, Footer: replay.Footer{Verdict: replay.Verdict{Known: true, Over: true}}},
		"2 rounds":      {Mode: sim.Versus, Footer: replay.Footer{Kills: 2, Verdict: replay.Verdict{Known: true}}},
	} {
		if got := wordsOf(&entry{Summary: summary}).score; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
