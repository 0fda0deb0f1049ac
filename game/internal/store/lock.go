package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// A change takes milliseconds, so whoever holds a lock for longer has been stopped.
const (
	lockPatience = 3 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// locked runs change while no other copy of the game can change the document at
// path. The lock is a file of its own, since the document is replaced. The
// system frees it if the game is killed.
func locked(path string, change func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	err := makeFolderFor(path)
	if err == nil {
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another copy of the game is holding it; close that one")
	}
	if err != nil {
		return fmt.Errorf("can't save %s: %w", path, Cause(err))
	}
	return cmp.Or(change(), lock.Unlock())
}
