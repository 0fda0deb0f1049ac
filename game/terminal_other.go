//go:build !unix

package game

// failBackgroundReads has nothing to do where there is no job control.
func failBackgroundReads() {}
