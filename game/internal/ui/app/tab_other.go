//go:build !js

package app

import "github.com/hajimehoshi/ebiten/v2"

// tab is what a web page needs beyond a window.
type tab struct{}

func (*tab) open(*loop)            {}
func (*tab) update(*app)           {}
func (*tab) setTitle(title string) { ebiten.SetWindowTitle(title) }
