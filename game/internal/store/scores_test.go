package store

import (
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"
)

var sampleDate = time.Date(2026, 12, 25, 9, 30, 0, 0, time.UTC)

func TestVersion1Scores(t *testing.T) {
	want := Scores{"9f2c41d07be3a655": {"Grove", 142, 9, 17460, []string{"Bao Bão", "Bot"}, sampleDate}}
	if got, err := LoadScores(FoldersIn("testdata/v1")); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("LoadScores = %+v, %v", got, err)
	}
}

func TestOnlyABetterScoreIsRecorded(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	for _, try := range []struct {
		arena  string
		kills  int
		isBest bool
	}{{"a", 0, false}, {"a", 10, true}, {"a", 10, false}, {"b", 3, true}, {"a", 11, true}, {"a", 4, false}} {
		isBest, err := RecordScore(folders, try.arena, Score{Kills: try.kills, Date: sampleDate})
		if isBest != try.isBest || err != nil {
			t.Errorf("%+v: got %v, %v", try, isBest, err)
		}
	}
	if scores, _ := LoadScores(folders); scores["a"].Kills != 11 || scores["b"].Kills != 3 {
		t.Errorf("scores = %+v", scores)
	}
}

func TestTheOldestScoreMakesRoom(t *testing.T) {
	folders, full := FoldersIn(t.TempDir()), Scores{}
	for i := range MaxScores {
		full[strconv.Itoa(i)] = Score{Kills: 1, Date: sampleDate.AddDate(0, 0, -i)}
	}
	if err := write(folders.ScoresFile(), &scoresFile{formatVersion, full}, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := RecordScore(folders, "new", Score{Kills: 2, Date: sampleDate}); err != nil {
		t.Fatal(err)
	}
	scores, _ := LoadScores(folders)
	if _, kept := scores[strconv.Itoa(MaxScores-1)]; kept || len(scores) != MaxScores || scores["new"].Kills != 2 {
		t.Errorf("%d scores; the oldest kept: %v; the new: %+v", len(scores), kept, scores["new"])
	}
}

func TestALaterReleasesDetailsStayWithTheirScore(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	put(t, folders.ScoresFile(), []byte("[best.a]\nkills = 1\nmedal = 'tin'\n[best.b]\nkills = 9\nmedal = 'gold'\n"))
	if isBest, err := RecordScore(folders, "a", Score{Kills: 2}); !isBest || err != nil {
		t.Fatal(isBest, err)
	}
	if got := string(content(t, folders.ScoresFile())); strings.Contains(got, "tin") || !strings.Contains(got, "gold") {
		t.Errorf("the file became %s", got)
	}
}

func TestUnreadableScoresAreKept(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	put(t, folders.ScoresFile(), []byte("version = 7"))
	if _, err := RecordScore(folders, "a", Score{Kills: 1}); err == nil {
		t.Error("no error")
	}
	if got := string(content(t, folders.ScoresFile())); got != "version = 7" {
		t.Errorf("the file became %q", got)
	}
}
