package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// formatVersion is the version of both files. It changes only when a key changes
// its meaning. A new key needs no new version, as an older game keeps it.
const formatVersion = 1

const maxFileBytes = 1 << 20

// document is the content of one of the two files.
type document interface {
	// check reports the first value that is out of bounds.
	check() error
}

// read fills doc from the file at path, leaving alone what the file doesn't
// mention, and returns what doc has no place for. A missing file mentions nothing.
func read(path string, doc document) (unknown table, err error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return table{}, nil
	}
	if err == nil {
		err = decode(text, doc)
	}
	if err == nil {
		unknown, err = unknownPart(text, doc)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w; the file is left as it is, and not used: mend or remove it, and start again", path, err)
	}
	return unknown, nil
}

// readText returns a file's text as UTF-8, also if Notepad saved it.
func readText(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileBytes {
		return nil, errors.New("larger than 1 MB")
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	return text, err
}

func decode(text []byte, doc document) error {
	header := struct{ Version int }{Version: formatVersion}
	if err := toml.Unmarshal(text, &header); err != nil {
		return locate(err)
	}
	if header.Version > formatVersion {
		return fmt.Errorf("version %d needs a newer Backpaw", header.Version)
	}
	if header.Version < 1 {
		return fmt.Errorf("there is no version %d", header.Version)
	}
	if err := toml.Unmarshal(text, doc); err != nil {
		return locate(err)
	}
	return doc.check()
}

// locate puts the line number into a TOML error.
func locate(err error) error {
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		cause := strings.TrimPrefix(malformed.Error(), "toml: ")
		if strings.HasPrefix(cause, "cannot decode") { // and it goes on to name Go types
			cause = "the wrong kind of value (text has quotes; numbers, true and false have none)"
		}
		return fmt.Errorf("line %d: %s", line, cause)
	}
	return err
}

// write replaces the file at path with doc, and the keys that read didn't know.
func write(path string, doc document, unknown table) error {
	err := doc.check()
	var text []byte
	if err == nil {
		text, err = encode(doc, unknown)
	}
	if err == nil && len(text) > maxFileBytes {
		err = errors.New("it would be larger than 1 MB")
	}
	if err == nil {
		err = replace(path, text)
	}
	if err != nil {
		return fmt.Errorf("can't save %s: %w", path, err)
	}
	return nil
}

// replace swaps in a file's new content whole, so that a crash or a full disk
// leaves the old. Only its owner can read it: it may hold a relay's password.
func replace(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link into someone's dotfiles stays a link
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
