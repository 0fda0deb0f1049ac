// Package sim is the rules of Backpaw: a deterministic function from one
// snapshot and both players' buttons to the next snapshot.
//
// Start at [World.Step], which is the whole tick. All state is in [State], and
// all history is in the world's ring, which serves both network rollback and
// the players' rewind. A body's [Life] is the part of it that rewinds.
//
// To add a slime, give it a [Kind], its traits in traits.go, an attack in
// attacks.go and a place in waves.go. Any change of behaviour needs a new
// [RulesVersion], because recorded matches are only their inputs.
package sim
