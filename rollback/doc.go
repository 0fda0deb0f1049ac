// Package rollback keeps a deterministic game in step across a network by
// predicting the inputs that haven't arrived, and simulating again when a
// prediction turns out wrong.
//
// A [Session] is a plain state machine, with no goroutines, clock or sockets.
// Once a tick, give it the inputs that you have, local and remote alike, and
// call [Session.Advance]. It keeps no snapshots of its own: it pops
// mispredicted ones off the game's [rewind.Ring], which the game is free to
// read for its own purposes.
//
// A late player is taken to hold their last input, unless [Game.Guess] knows better.
//
// [TimeSync] keeps two peers' clocks level, and [SyncTest] finds state that a
// game forgot to keep in its snapshots.
package rollback
