package progress

import (
	"fmt"
	"strings"
	"testing"

	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/store"
)

func bookWith(t *testing.T, cleared string) *Book {
	t.Helper()
	folders := store.FoldersIn(t.TempDir())
	book, _ := Open(folders)
	for number := range strings.FieldsSeq(cleared) {
		stage, _ := quest.Find(number)
		if err := book.Add(stage, false, Record{quest.Cleared, 100}); err != nil {
			t.Fatal(err)
		}
	}
	book, err := Open(folders)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func TestWhatIsOpen(t *testing.T) {
	for _, test := range []struct{ cleared, open, after, frontier string }{
		{"", "1-1 1-2", "", "1-1"},
		{"1-2", "1-1 1-2 1-3", "1-3", "1-1"},
		{"1-2 1-3 1-4 1-5", "1-1 1-2 1-3 1-4 1-5 1-6", "1-6", "1-1"},
		{"1-1 1-2 1-5", "1-1 1-2 1-3 1-4 1-5", "1-3", "1-3"},
		{"1-6", "1-1 1-2 1-6 2-1 2-2", "2-1", "2-1"}, // a friend has carried the player
		{"3-4", "1-1 1-2 3-4", "3-5", "1-1"},
	} {
		book := bookWith(t, test.cleared)
		var open []string
		for _, stage := range quest.Stages() {
			if book.IsOpen(stage) {
				open = append(open, stage.Number())
			}
		}
		after := ""
		if last, found := quest.Find(test.cleared[max(len(test.cleared)-3, 0):]); found {
			next, _ := book.After(last)
			after = next.Number()
		}
		if got := strings.Join(open, " "); got != test.open || after != test.after || book.Frontier().Number() != test.frontier {
			t.Errorf("%q opens %q, goes on to %q, and starts at %s", test.cleared, got, after, book.Frontier().Number())
		}
	}
}

func TestHardHasMedalsOfItsOwnButForPuzzles(t *testing.T) {
	book, puzzle, fight := bookWith(t, "4-6"), quest.Stages()[0], quest.Stages()[1]
	for _, stage := range []quest.Stage{puzzle, fight} {
		if err := book.Add(stage, true, Record{quest.AllMedals, 50}); err != nil {
			t.Fatal(err)
		}
	}
	if !book.Finished() || book.Of(puzzle, false).Medals != quest.AllMedals || book.Of(fight, false).Medals != 0 || book.Of(fight, true) != (Record{quest.AllMedals, 50}) {
		t.Errorf("the book has %+v", book.saved)
	}
}

func TestOtherMapsLeaveRoomForTheQuest(t *testing.T) {
	book, first := bookWith(t, ""), quest.Stages()[0]
	maps := map[string]store.Clear{}
	for i := range mapsUpTo {
		maps[fmt.Sprint("map-", i)] = store.Clear{Ticks: 5}
	}
	if err := book.add(store.Progress{Normal: maps}); err != nil {
		t.Fatal(err)
	}
	if err := book.Add(quest.Stage{Arena: first.Arena, Hash: "new"}, false, Record{quest.Cleared, 100}); err == nil || !strings.Contains(err.Error(), "is full") {
		t.Errorf("one more map gives %v", err)
	}
	if err := book.Add(first, false, Record{quest.Cleared, 100}); err != nil || !book.Cleared(first) {
		t.Errorf("the first stage gives %v", err)
	}
}
