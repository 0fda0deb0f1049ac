package sim

// Mode is the kind of match.
type Mode uint8

// The modes.
const (
	Coop Mode = iota
	Practice
	Versus
	Tutorial
)
