package store

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"testing"
)

func TestAFailedWriteLeavesWhatWasThere(t *testing.T) {
	folder, full := t.TempDir(), errors.New("the disk is full")
	put(t, filepath.Join(folder, "old"), []byte("precious"))
	for _, name := range []string{"old", "new"} {
		err := Write(filepath.Join(folder, name), Replace, func(file io.Writer) error {
			return errors.Join(Bytes(make([]byte, 1<<16))(file), full)
		})
		if files, _ := List(folder); !errors.Is(err, full) || len(files) != 1 || files[0].Size() != int64(len("precious")) {
			t.Errorf("writing %s: %v, and the folder has %v", name, err, files)
		}
	}
}

func TestAFileThatAppearsMeanwhileIsNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "clip.gif")
	err := Write(path, 0, func(io.Writer) error { return Write(path, 0, Bytes([]byte("first"))) })
	if !errors.Is(err, fs.ErrExist) || string(content(t, path)) != "first" {
		t.Errorf("got %v, and %q", err, content(t, path))
	}
}
