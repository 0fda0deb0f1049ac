package store

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
)

func TestProgressOnlyGrows(t *testing.T) {
	folders := FoldersIn(t.TempDir())
	for _, made := range []Progress{
		{SawOpening: true, Normal: map[string]Clear{"picnic": {Ticks: 900, UnderPar: true}}},
		{Normal: map[string]Clear{"picnic": {Ticks: 4000, Feat: true}}, Hard: map[string]Clear{"picnic": {Ticks: 5000}}},
		{},
	} {
		if _, err := AddProgress(folders, made); err != nil {
			t.Fatal(err)
		}
	}
	want := Progress{
		Version: formatVersion, SawOpening: true,
		Normal: map[string]Clear{"picnic": {900, true, true}}, Hard: map[string]Clear{"picnic": {Ticks: 5000}},
	}
	if got, err := LoadProgress(folders); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestCopiesOfTheGameKeepEachOthersProgress(t *testing.T) {
	const copies = 8
	folders := FoldersIn(t.TempDir())
	var all sync.WaitGroup
	for i := range copies {
		all.Go(func() {
			if _, err := AddProgress(folders, Progress{Normal: map[string]Clear{fmt.Sprint("stage", i): {Ticks: 1}}}); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if got, err := LoadProgress(folders); err != nil || len(got.Normal) != copies {
		t.Errorf("got %+v, %v", got, err)
	}
}

const laterProgress = "version = 1\nhats = 3\n[normal.picnic]\nticks = 900\nsecret = true\n"

func TestNoProgressFileIsLost(t *testing.T) {
	made := Progress{Normal: map[string]Clear{"picnic": {Ticks: 800}}}
	for text, cause := range map[string]string{
		"version = 2\n":                 "newer Backpaw",
		"[normal.picnic\n":              "line 1",
		"[normal.picnic]\nticks = -4\n": "ticks above 0",
		laterProgress:                   "",
	} {
		folders := FoldersIn(t.TempDir())
		put(t, folders.ProgressFile(), []byte(text))
		got, err := AddProgress(folders, made)
		switch after := string(content(t, folders.ProgressFile())); {
		case got.Normal["picnic"].Ticks != 800:
			t.Errorf("%q leaves the player with %+v", text, got)
		case cause == "" && (err != nil || !strings.Contains(after, "hats = 3") || !strings.Contains(after, "secret = true") || !strings.Contains(after, "800")):
			t.Errorf("a later release's keys became %q, %v", after, err)
		case cause != "" && (err == nil || !strings.Contains(err.Error(), cause) || after != text):
			t.Errorf("%q became %q, with %v", text, after, err)
		}
	}
}
