//go:build !linux

package sound

// hushDriver has nothing to do: these systems' drivers don't print.
func hushDriver() {}
