package levels

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestOpenTakesNamesAndPaths(t *testing.T) {
	path := writeFiles(t, "My Pit.tmj", roomWith(), "v1.2.tmx", roomWith(), "grove.tmx", roomWith(), "summit.tmx", roomWith())
	dir := filepath.Dir(path)
	for given, want := range map[string]string{
		"grove": "Bamboo Grove", " Tutorial ": "Tutorial", "grove.tmx": "grove", "ruins": "Sunken Ruins", "summit": "summit",
		"my pit": "My Pit", "My Pit.tmj": "My Pit", path: "My Pit", "v1.2": "v1.2", "bamboo grove": "Bamboo Grove",
	} {
		if a, err := Open(given, dir); err != nil || a.Name != want {
			t.Errorf("%q opens %+v, %v", given, a, err)
		}
	}
	for given, want := range map[string]string{
		"groove":   `no arena is called "groove"; choose one of grove, tower, quarry, temple, cavern, horde, ruins, summit, glade, crusher, chasm, belfry, grove, My Pit, summit, v1.2,`,
		"":         "no arena is called",
		"starter":  "no arena is called",
		"gone.tmx": "gone.tmx: ",
		dir:        "it is a folder",
	} {
		_, err := Open(given, dir)
		wantError(t, err, want)
	}
}

func TestListFindsMapsInOrder(t *testing.T) {
	dir := filepath.Dir(writeFiles(t, "b.TMX", "", "A.tmj", "", "c.json", "", "set.tsx", "", "._b.tmx", "", "folder.tmx/d.tmx", ""))
	want := []string{filepath.Join(dir, "A.tmj"), filepath.Join(dir, "b.TMX"), filepath.Join(dir, "c.json")}
	if got := List(dir); !slices.Equal(got, want) {
		t.Errorf("it lists %q", got)
	}
	if got := slices.Concat(List(""), List(want[0]), List(filepath.Join(dir, "gone"))); len(got) > 0 {
		t.Errorf("with no folder it lists %q", got)
	}
	var many []string
	for i := range maxListedMaps + 5 {
		many = append(many, fmt.Sprint(i, ".tmx"), "")
	}
	if got := List(filepath.Dir(writeFiles(t, many...))); len(got) != maxListedMaps {
		t.Errorf("it lists %d maps", len(got))
	}
}

func TestTheStarterIsPlayableAndNeverOverwrites(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "arenas")
	paths, err := WriteStarter(dir)
	if err != nil || len(paths) != 4 || !slices.Equal(List(dir), []string{paths[3], paths[0]}) {
		t.Fatalf("it wrote %q: %v", paths, err)
	}
	a, err := Open("starter", dir)
	if err != nil || len(a.Crates) == 0 || len(a.Boulders) == 0 {
		t.Fatalf("it is %+v: %v", a, err)
	}
	wantProblems(t, a)

	if err := errors.Join(os.WriteFile(paths[0], []byte("mine"), 0o644), os.Remove(paths[2])); err != nil {
		t.Fatal(err)
	}
	again, err := WriteStarter(dir)
	if kept, _ := os.ReadFile(paths[0]); err != nil || string(kept) != "mine" || !slices.Equal(again, paths[2:3]) {
		t.Errorf("a second time it wrote %q and left %q: %v", again, kept, err)
	}
	_, err = WriteStarter(paths[0])
	wantError(t, err, "can't make a folder")
}
