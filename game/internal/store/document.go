package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// formatVersion is the version of every document. It changes only when a key changes
// its meaning. A new key needs no new version, as an older game keeps it.
const formatVersion = 1

const maxFileBytes = 1 << 20

// document is the content of one of the TOML files.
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
		return nil, fmt.Errorf("%s: %w; the file is left as it is, and not used: %s", path, err, mendAdvice)
	}
	return unknown, nil
}

// readText returns a file's text as UTF-8, also if Notepad saved it.
func readText(path string) ([]byte, error) {
	text, err := ReadSmall(path)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	return text, err
}

// ReadSmall returns a file of up to 1 MB.
func ReadSmall(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, Cause(err)
	case !info.Mode().IsRegular():
		return nil, ErrNotAFile
	case info.Size() > maxFileBytes:
		return nil, errors.New("larger than 1 MB")
	}
	content, err := robustio.ReadFile(path) // on Windows, another copy's rename holds a reader up
	return content, Cause(err)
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
		err = Write(path, Replace|Private, Bytes(text)) // the settings may hold a relay's password
	}
	if err != nil {
		return fmt.Errorf("can't save %s: %w", path, err)
	}
	return nil
}
