// Package assets holds the files that are built into the game.
package assets

import "embed"

// Characters holds art/ and animations/: the cut-out figures, and how they move.
//
//go:embed art animations
var Characters embed.FS

// RippleShader is the Kage source of the waves that a rewind sends through the background.
//
//go:embed shaders/ripple.kage
var RippleShader []byte

// CopyShader is the Kage source of a plain copy.
//
//go:embed shaders/copy.kage
var CopyShader []byte
