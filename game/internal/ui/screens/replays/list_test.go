package replays

import (
	"path/filepath"
	"slices"
	"testing"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
)

func TestARowNamesOnlyThoseWhoPlayed(t *testing.T) {
	solo := replaytest.Setup(t, "tutorial", sim.Tutorial, 1)
	solo.Names[0] = ""
	summaries, err := replay.Summaries(filepath.Dir(replaytest.Record(t, solo, 60, replaytest.Mashers).Path))
	if err != nil {
		t.Fatal(err)
	}
	if cells := cellsOf(summaries[0]); !slices.Contains(cells, "Red") || !slices.Contains(cells, "Tutorial") {
		t.Errorf("its row is %q", cells)
	}
}
