package store

import (
	"errors"
	"sync"
	"syscall"

	"backpaw/game/internal/browser"
)

const mendAdvice = "use the newest page, or clear this site's data in the browser's settings"

var (
	errFull = errors.New("the browser's storage is full; delete some replays, or free some disk space")
	errLost = errors.New("the browser's storage has failed or been cleared; reload the page")
)

func usualFolders() Folders { return FoldersIn("/") }

// thisTab keeps goroutines apart also where the browser has no locks.
var thisTab sync.Mutex

func lock(path string) (unlock func() error, err error) {
	thisTab.Lock()
	release, err := browser.Lock("backpaw"+path, lockPatience)
	if err != nil {
		thisTab.Unlock()
		return nil, err
	}
	return func() error {
		release()
		thisTab.Unlock()
		return nil
	}, nil
}

// explain words the errors that the page's file system has for the browser's.
func explain(cause error) error {
	switch {
	case errors.Is(cause, syscall.ENOSPC):
		return errFull
	case errors.Is(cause, syscall.EIO):
		return errLost
	}
	return cause
}
