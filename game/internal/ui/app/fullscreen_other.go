//go:build !linux

package app

import "github.com/hajimehoshi/ebiten/v2"

func newFullscreen() fullscreen {
	return fullscreen{is: ebiten.IsFullscreen, set: ebiten.SetFullscreen}
}
