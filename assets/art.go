// Package assets holds the files that are built into the game.
package assets

import _ "embed" // for the directives below

// RippleShader is the Kage source of the waves that a rewind sends through the background.
//
//go:embed shaders/ripple.kage
var RippleShader []byte
