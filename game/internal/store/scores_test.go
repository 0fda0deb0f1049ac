package store

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

var sampleDate = time.Date(2026, 12, 25, 9, 30, 0, 0, time.UTC)

// pair is the category of a player and the bot, under rules 1.
func pair(arena string) Category { return Category{Rules: 1, TeamSize: 2, WithBot: true, Arena: arena} }

func TestVersion1Scores(t *testing.T) {
	want := Scores{pair("9f2c41d07be3a655"): {"Grove", 0, 142, 9, 17460, []string{"Bao Bão", "Bot"}, sampleDate}}
	if got, err := LoadScores(FoldersIn("testdata/v1")); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("LoadScores = %+v, %v", got, err)
	}
}

func TestRecordsAreKeptApartAndRelease1sStay(t *testing.T) {
	const grove = "9f2c41d07be3a655"
	folders := FoldersIn(t.TempDir())
	put(t, folders.ScoresFile(), content(t, FoldersIn("testdata/v1").ScoresFile()))
	solo, later := Category{1, 1, false, grove}, Category{2, 2, false, grove}
	for _, try := range []struct {
		category Category
		kills    int
		isBest   bool
	}{{pair(grove), 142, false}, {solo, 5, true}, {later, 7, true}, {pair(grove), 143, true}, {solo, 4, false}} {
		if rival, err := RecordScore(folders, try.category, Score{Kills: try.kills, Date: sampleDate}); (try.kills > rival.Kills) != try.isBest || err != nil {
			t.Errorf("%+v: got %v, %v", try, rival, err)
		}
	}
	scores, _ := LoadScores(folders)
	if !slices.Equal(scores.On(grove), []Category{later, solo, pair(grove)}) || scores[pair(grove)].Kills != 143 || scores[solo].Kills != 5 {
		t.Errorf("scores = %+v", scores)
	}

	// Release 1.0 finds its own table as it left it, and may go on to beat it.
	text := string(content(t, folders.ScoresFile()))
	_, old, _ := strings.Cut(string(content(t, FoldersIn("testdata/v1").ScoresFile())), "[best]")
	if !strings.HasPrefix(text, "version = 1\n") || !strings.Contains(text, old) {
		t.Errorf("the file became %s", text)
	}
	put(t, folders.ScoresFile(), []byte(strings.Replace(text, "kills = 142", "kills = 200", 1)))
	if scores, _ := LoadScores(folders); scores[pair(grove)].Kills != 200 {
		t.Errorf("scores = %+v", scores)
	}
}

func TestRelease1sSoloScoreIsASoloRecord(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	put(t, folders.ScoresFile(), []byte("[best.a]\nkills = 9\nplayers = ['Red']\n"))
	if scores, err := LoadScores(folders); err != nil || len(scores) != 1 || scores[Category{1, 1, false, "a"}].Kills != 9 {
		t.Errorf("got %+v, %v", scores, err)
	}
}

func TestASoloScoreOutlivesItsTableInRelease1(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	put(t, folders.ScoresFile(), []byte("[best.a]\nkills = 9\nplayers = ['Red']\n"))
	if _, err := RecordScore(folders, pair("b"), Score{Kills: 1}); err != nil {
		t.Fatal(err)
	}
	put(t, folders.ScoresFile(), []byte(strings.Replace(string(content(t, folders.ScoresFile())), "[best.a]", "[best.c]", 1)))
	if scores, err := LoadScores(folders); err != nil || scores[Category{1, 1, false, "a"}].Kills != 9 {
		t.Errorf("got %+v, %v", scores, err)
	}
}

func TestOnlyABetterScoreIsRecorded(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	for _, try := range []struct {
		arena  string
		kills  int
		isBest bool
	}{{"a", 0, false}, {"a", 10, true}, {"a", 10, false}, {"b", 3, true}, {"a", 11, true}, {"a", 4, false}} {
		rival, err := RecordScore(folders, pair(try.arena), Score{Kills: try.kills, Date: sampleDate})
		if (try.kills > rival.Kills) != try.isBest || err != nil {
			t.Errorf("%+v: got %v, %v", try, rival, err)
		}
	}
	if scores, _ := LoadScores(folders); scores[pair("a")].Kills != 11 || scores[pair("b")].Kills != 3 {
		t.Errorf("scores = %+v", scores)
	}
}

func TestTheOldestScoreMakesRoom(t *testing.T) {
	folders, full := FoldersIn(t.TempDir()), map[string]Score{}
	for i := range maxScores {
		full[pair(strconv.Itoa(i)).key()] = Score{Kills: 1, Date: sampleDate.AddDate(0, 0, -i)}
	}
	if err := write(folders.ScoresFile(), &scoresFile{Version: formatVersion, Records: full}, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := RecordScore(folders, pair("new"), Score{Kills: 2, Date: sampleDate}); err != nil {
		t.Fatal(err)
	}
	scores, _ := LoadScores(folders)
	if _, kept := scores[pair(strconv.Itoa(maxScores-1))]; kept || len(scores) != maxScores || scores[pair("new")].Kills != 2 {
		t.Errorf("%d scores; the oldest kept: %v; the new: %+v", len(scores), kept, scores[pair("new")])
	}
}

func TestALaterReleasesDetailsStayWithTheirScore(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	put(t, folders.ScoresFile(), []byte("[records.rules1-team2-bot-a]\nkills = 1\nmedal = 'tin'\n[records.a-later-kind]\nkills = 9\nmedal = 'gold'\n"))
	if rival, err := RecordScore(folders, pair("a"), Score{Kills: 2}); rival.Kills != 1 || err != nil {
		t.Fatal(rival, err)
	}
	if got := string(content(t, folders.ScoresFile())); strings.Contains(got, "tin") || !strings.Contains(got, "gold") {
		t.Errorf("the file became %s", got)
	}
}

func TestUnreadableScoresAreKept(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	put(t, folders.ScoresFile(), []byte("version = 7"))
	if _, err := RecordScore(folders, pair("a"), Score{Kills: 1}); err == nil {
		t.Error("no error")
	}
	if got := string(content(t, folders.ScoresFile())); got != "version = 7" {
		t.Errorf("the file became %q", got)
	}
}

func TestPointsDecideWhereThereAreAny(t *testing.T) {
	folders, four := FoldersIn(t.TempDir()), Category{Rules: 2, TeamSize: 4, Arena: "a"}
	for _, score := range []Score{{Points: 500, Kills: 40}, {Points: 900, Kills: 20}, {Points: 600, Kills: 60}} {
		if _, err := RecordScore(folders, four, score); err != nil {
			t.Fatal(err)
		}
	}
	if scores, _ := LoadScores(folders); len(scores) != 1 || scores[four].Points != 900 {
		t.Errorf("scores = %+v", scores)
	}
}

func TestAnOlderRecordWithTheBotLeavesRoomForPeople(t *testing.T) {
	folders, people := FoldersIn(t.TempDir()), Category{Rules: 1, TeamSize: 2, Arena: "a"}
	put(t, folders.ScoresFile(), []byte("[records.rules1-team2-a]\nkills = 263\nplayers = ['Red', 'Bot']\n"))
	if _, err := RecordScore(folders, people, Score{Kills: 5, Players: []string{"Mei", "Bot"}}); err != nil { // a person may be called that
		t.Fatal(err)
	}
	scores, _ := LoadScores(folders)
	if !slices.Equal(scores.On("a"), []Category{people, pair("a")}) || scores[people].Kills != 5 || scores[pair("a")].Kills != 263 {
		t.Errorf("scores = %+v", scores)
	}
}
