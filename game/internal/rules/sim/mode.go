package sim

import (
	"fmt"
	"slices"
	"strings"

	"backpaw/rewind"
)

// Mode is the kind of match.
type Mode int32

// The modes.
const (
	Coop Mode = iota
	Practice
	Versus
	Tutorial
	Quest // the arena is a stage
)

// Scope says which bodies a rewind takes.
type Scope int32

// The scopes.
const (
	ScopeOwner  Scope = iota // all that the player owns
	ScopeBubble              // all that is near the player
)

// Matrix names a table of which time modes collide.
type Matrix int32

// The matrices.
const (
	MatrixPaper    Matrix = iota // Rewinding bodies touch nothing
	MatrixBacklash               // they knock Normal ones away
)

const (
	modeNames   = "coop practice versus tutorial quest"
	scopeNames  = "owner bubble"
	matrixNames = "paper backlash"
)

// String returns the mode's name.
func (m Mode) String() string { return nameOf(modeNames, int(m)) }

// String returns the scope's name.
func (s Scope) String() string { return nameOf(scopeNames, int(s)) }

// String returns the matrix's name.
func (m Matrix) String() string { return nameOf(matrixNames, int(m)) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// MarshalText returns the scope's name.
func (s Scope) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// MarshalText returns the matrix's name.
func (m Matrix) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mode's name.
func (m *Mode) UnmarshalText(text []byte) error { return parseName(m, "mode", modeNames, text) }

// UnmarshalText reads a scope's name.
func (s *Scope) UnmarshalText(text []byte) error { return parseName(s, "scope", scopeNames, text) }

// UnmarshalText reads a matrix's name.
func (m *Matrix) UnmarshalText(text []byte) error { return parseName(m, "matrix", matrixNames, text) }

func (m Matrix) table() rewind.Matrix {
	if m == MatrixBacklash {
		return rewind.BacklashMatrix()
	}
	return rewind.PaperMatrix()
}

func nameOf(names string, value int) string {
	if list := strings.Fields(names); value >= 0 && value < len(list) {
		return list[value]
	}
	return fmt.Sprintf("unknown %d", value)
}

func parseName[T ~int32](value *T, what, names string, text []byte) error {
	list := strings.Fields(names)
	index := slices.Index(list, strings.ToLower(strings.TrimSpace(string(text))))
	if index < 0 {
		return fmt.Errorf("there is no %s %.40q: choose one of %s", what, text, strings.Join(list, ", "))
	}
	*value = T(index)
	return nil
}
