//go:build unix

package game

import (
	"os/signal"
	"syscall"
)

// failBackgroundReads has a background job's read of its terminal fail with
// EIO, where it would otherwise suspend the whole game.
func failBackgroundReads() { signal.Ignore(syscall.SIGTTIN) }
