package picker

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAMapGoesByItsOwnName(t *testing.T) {
	const head = `<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">`
	const tail = `<layer name="solid" width="2" height="1"><data encoding="csv">0,0</data></layer></map>`
	for want, content := range map[string]string{
		"Crate Pit": head + `<properties><property name="name" value="Crate Pit"/></properties>` + tail,
		"pit":       head + tail,
		"pit.tmx":   "<map",
	} {
		path := filepath.Join(t.TempDir(), "pit.tmx")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if picked := NewArenaList(filepath.Dir(path), path).Picked(); picked.name() != want {
			t.Errorf("got %q, want %q (%v)", picked.name(), want, picked.Err)
		}
	}
}
