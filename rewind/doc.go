// Package rewind keeps a game's history in one ring of snapshots, and lets
// each body travel through that history on its own.
//
// A [Ring] holds one snapshot of the whole world for each recent tick. Network
// rollback pops snapshots off its back and simulates them again. A player's
// rewind only reads it: ticks keep going forward, and a rewinding body copies
// its state out of an older snapshot into the new one. No snapshot is ever
// edited, so a rollback across a rewind needs no special case.
//
// Each body carries a [Timeline] inside the snapshot: two links into the ring
// that behave like a deque of that body's own states, at constant cost. A
// [Matrix] says which time modes collide.
//
// Two rules keep peers in step. A link expires at [Limits].Horizon however
// full the ring happens to be, and the ring is at least [Limits.Capacity] long.
package rewind
