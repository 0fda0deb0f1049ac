//go:build !linux

package controls

import "github.com/hajimehoshi/ebiten/v2"

// movedKeys has nothing to add: Windows and macOS swap keys before a program sees them.
func movedKeys([]ebiten.Key, map[string]string) map[string]string { return nil }
