package replay

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"backpaw/game/internal/rules/setup"
)

// Extension ends the name of a replay file.
const Extension = ".paw"

// Create starts a replay at path. Unless overwrite is set, a file that is
// already there is left alone, and the error wraps [fs.ErrExist].
func Create(path string, overwrite bool, header setup.Match) (*Writer, error) {
	flags := os.O_EXCL
	if overwrite {
		flags = os.O_TRUNC
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|flags, 0o644)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return newWriter(file, path, header), nil
}

// CreateIn starts a replay in dir, which it makes if need be, under a new name
// made of the date and the arena. Several processes may share the folder.
func CreateIn(dir string, header setup.Match) (*Writer, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, withoutPath(err))
	}
	stem := filepath.Join(dir, header.Date.Local().Format("2006-01-02_15-04-05")+fileWords(header.World.Arena.Name))
	path := stem + Extension
	for number := 2; ; number++ {
		w, err := Create(path, false, header)
		if !errors.Is(err, fs.ErrExist) {
			return w, err
		}
		path = stem + "_" + strconv.Itoa(number) + Extension
	}
}

// fileWords returns what every file system can take of a name, as "_some-words".
func fileWords(name string) string {
	const maxBytes = 32
	words := strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return r > unicode.MaxASCII || (!unicode.IsLetter(r) && !unicode.IsDigit(r))
	}), "-")
	if words == "" {
		return ""
	}
	return "_" + words[:min(len(words), maxBytes)]
}

// withoutPath returns the cause of a file error, for a message that already names the file.
func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
