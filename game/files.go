package game

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"backpaw/game/internal/store"
)

// fileFlags returns how to write a file that a flag names.
func (o *Options) fileFlags() store.Flags {
	if o.Force {
		return store.Replace
	}
	return 0
}

// unwritable says why such a file can't be written.
func unwritable(what, path string, err error) error {
	if errors.Is(err, fs.ErrExist) {
		err = errors.New("it already exists; add --force to replace it")
	}
	return fmt.Errorf("can't write the %s %s: %w", what, path, err)
}

// isLoss reports whether an error is more than a reader, such as head, that has had enough.
func isLoss(err error) bool { return err != nil && !errors.Is(err, syscall.EPIPE) }
