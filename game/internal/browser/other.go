//go:build !js

package browser

import "errors"

// Yield has nothing to do where goroutines are preempted.
func Yield() {}

// TakePaste has nothing to return: elsewhere a paste is a key, and the game reads the clipboard.
func TakePaste() string { return "" }

// Announce has nobody to tell.
func Announce(string) {}

// PickFiles is offered only in a page.
func PickFiles(...string) error { return errors.ErrUnsupported }

// Download is offered only in a page.
func Download(string, []byte) {}
