package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
)

// A change takes milliseconds, so whoever holds a lock for longer has been stopped.
const lockPatience = 3 * time.Second

// locked runs change while no other copy of the game can change the document at path.
func locked(path string, change func() error) error {
	var unlock func() error
	err := makeFolderFor(path)
	if err == nil {
		unlock, err = lock(path)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another copy of the game is holding it; close that one")
	}
	if err != nil {
		return fmt.Errorf("can't save %s: %w", path, Cause(err))
	}
	return cmp.Or(change(), unlock())
}
