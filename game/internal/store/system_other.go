//go:build !js

package store

import (
	"context"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
)

const mendAdvice = "mend or remove it, and start again"

func usualFolders() Folders {
	folders := FoldersIn(filepath.Join(xdg.DataHome, "backpaw"))
	folders.Config = filepath.Join(xdg.ConfigHome, "backpaw")
	folders.Cache = filepath.Join(xdg.CacheHome, "backpaw")
	return folders
}

// lock takes a file of its own, since the document is replaced. The system frees it if the game is killed.
func lock(path string) (unlock func() error, err error) {
	const retry = 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	file := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	_, err = file.TryLockContext(ctx, retry)
	return file.Unlock, err
}

// explain has nothing to add to the system's own words.
func explain(cause error) error { return cause }
