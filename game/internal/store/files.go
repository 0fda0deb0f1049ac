package store

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// The errors in this file give only the cause. Their caller names the file.

// ErrNotAFile means that a folder, a device or a pipe has the name.
var ErrNotAFile = errors.New("something other than a file has that name")

// Flags say how a file is written.
type Flags uint8

// The flags.
const (
	Replace    Flags = 1 << iota // a file that exists; without it, that is [fs.ErrExist]
	MakeFolder                   // if it is missing
	Private                      // only its owner may read it
)

// Write makes a file that is either whole or not there. It fills a draft and
// then moves that into place, so a crash or a full disk leaves what was there before.
func Write(path string, flags Flags, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link into someone's dotfiles stays a link
	}
	old, err := os.Stat(path)
	exists := err == nil
	switch {
	case exists && !old.Mode().IsRegular():
		return ErrNotAFile
	case exists && flags&Replace == 0:
		return fs.ErrExist
	case flags&MakeFolder != 0:
		if err := makeFolderFor(path); err != nil {
			return err
		}
	}
	var mode fs.FileMode = 0o644
	if flags&Private != 0 {
		mode = 0o600
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), "backpaw-"+rand.Text()+".part"), createNew, mode)
	if err != nil {
		return Cause(err)
	}
	defer os.Remove(draft.Name())
	buffered := bufio.NewWriter(draft)
	if err = cmp.Or(fill(buffered), buffered.Flush()); err == nil && exists {
		err = draft.Sync() // or a power cut could cost both the old and the new
	}
	if err = cmp.Or(err, draft.Close()); err != nil {
		return Cause(err)
	}
	if flags&Replace == 0 {
		return move(draft.Name(), path)
	}
	return Cause(robustio.Rename(draft.Name(), path)) // on Windows, any reader holds a rename up
}

// WriteNumbered is [Write] under the first free name of stem, stem_2, stem_3 and
// so on, each with the extension. It makes the folder, and returns the path.
func WriteNumbered(stem, extension string, fill func(io.Writer) error) (string, error) {
	path := stem + extension
	if err := makeFolderFor(path); err != nil {
		return path, err
	}
	for number := 2; ; number++ {
		if err := Write(path, 0, fill); !errors.Is(err, fs.ErrExist) && !errors.Is(err, ErrNotAFile) {
			return path, err
		}
		path = fmt.Sprintf("%s_%d%s", stem, number, extension)
	}
}

// Bytes returns a fill for [Write].
func Bytes(content []byte) func(io.Writer) error {
	return func(file io.Writer) error {
		_, err := file.Write(content)
		return err
	}
}

const createNew = os.O_WRONLY | os.O_CREATE | os.O_EXCL

// move renames a file and replaces none. A rename alone would, so it claims the name first.
func move(from, to string) error {
	claim, err := os.OpenFile(to, createNew, 0o600)
	if err != nil {
		return Cause(err)
	}
	if err = cmp.Or(claim.Close(), robustio.Rename(from, to)); err != nil {
		_ = os.Remove(to) // the first error says more
	}
	return Cause(err)
}

func makeFolderFor(path string) error { return Cause(os.MkdirAll(filepath.Dir(path), 0o755)) }

// Append opens a file to add to its end.
func Append(path string) (io.WriteCloser, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	return file, Cause(err)
}

// Stream opens a file, a pipe or a device, to write as things come. Unless flags
// has Replace, a file that holds anything is [fs.ErrExist].
func Stream(path string, flags Flags) (io.WriteCloser, error) {
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && old.Size() > 0 && flags&Replace == 0 {
		return nil, fs.ErrExist
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	return file, Cause(err)
}

// Open opens a file to read.
func Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	return file, Cause(err)
}

// ReadAll returns a file of any length. It is for those that the game itself has stored.
func ReadAll(path string) ([]byte, error) {
	content, err := os.ReadFile(path)
	return content, Cause(err)
}

// Remove deletes a file. One that is gone already is no error.
func Remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return Cause(err)
	}
	return nil
}

// Exists reports whether anything has a name.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// List returns the files in a folder, the last written first. A folder that
// doesn't exist has none.
func List(folder string) ([]fs.FileInfo, error) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, Cause(err)
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int {
		return cmp.Or(b.ModTime().Compare(a.ModTime()), strings.Compare(b.Name(), a.Name()))
	})
	return files, nil
}

// Cause returns a file's error without its path, for a message that already names the file.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return explain(failed.Err)
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return explain(failed.Err)
	}
	return err
}
