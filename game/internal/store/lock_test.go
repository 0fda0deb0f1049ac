package store

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
)

func TestTwoWindowsChangeOnlyWhatEachChanged(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	save(t, folders, new(sampleSettings()))
	one, _ := LoadSettings(folders)
	other, _ := LoadSettings(folders)
	want := sampleSettings()

	one.Name, one.Input.Keys.Jump = "Mei", []string{"Q"}
	one.Input.OtherPads["new"] = DefaultInput().Pad
	one.Network.Remember("one")
	save(t, folders, &one)
	save(t, folders, &other) // it has only opened and left Settings

	other.Sound.Music, other.Input.Keys.Punch, other.Input.OtherPads = 5, []string{"E"}, nil
	other.Network.Remember("other")
	save(t, folders, &other)
	save(t, folders, &one)

	want.Name, want.Sound.Music, want.Input.Keys.Jump, want.Input.Keys.Punch = "Mei", 5, []string{"Q"}, []string{"E"}
	want.Input.OtherPads = map[string]Bindings{"new": DefaultInput().Pad}
	want.Network.Recent = slices.Insert(want.Network.Recent, 0, "other", "one")
	wantSettings(t, folders, want)
}

func TestSavingNoChangeKeepsComments(t *testing.T) {
	const text = "name = 'Bao' # as in dumpling\n"
	folders := FoldersIn(t.TempDir())
	put(t, folders.SettingsFile(), []byte(text))
	settings, _ := LoadSettings(folders)
	if save(t, folders, &settings); string(content(t, folders.SettingsFile())) != text {
		t.Error("the file was rewritten")
	}
}

// Each change opens the lock anew, so goroutines contend as processes do.
func TestScoresSavedAtOneMomentAreAllKept(t *testing.T) {
	const copies = 16
	folders := FoldersIn(t.TempDir())
	var group sync.WaitGroup
	for i := range copies {
		group.Go(func() {
			if _, err := RecordScore(folders, pair(strconv.Itoa(i)), Score{Kills: 1}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if scores, err := LoadScores(folders); len(scores) != copies {
		t.Errorf("%d scores are left: %v", len(scores), err)
	}
}

func TestAStoppedCopyHangsNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folders := FoldersIn(t.TempDir())
		err := locked(folders.SettingsFile(), func() error { return new(DefaultSettings()).Save(folders) })
		if err == nil || !strings.Contains(err.Error(), "another copy") {
			t.Errorf("got %v", err)
		}
	})
}
