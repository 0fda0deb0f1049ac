package store

import (
	"os"
	"reflect"
	"testing"
)

func put(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func content(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func save(t *testing.T, folders Folders, settings *Settings) {
	t.Helper()
	if err := settings.Save(folders); err != nil {
		t.Fatal(err)
	}
}

func wantSettings(t *testing.T, folders Folders, want Settings) {
	t.Helper()
	got, err := LoadSettings(folders)
	if got.saved, want.saved = nil, nil; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("Load = %+v, %v\nwant %+v", got, err, want)
	}
}
