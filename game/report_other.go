//go:build !windows && !js

package game

// showMessageBox has no work: only Windows takes a program's console away.
func showMessageBox(string) {}
