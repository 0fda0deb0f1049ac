// Package seek gives exact random access to the ticks of a replay.
//
// An [Index] plays the replay once, in the background, and keeps a keyframe
// every few seconds. A [Cursor] restores the keyframe before a tick, and
// simulates from there.
//
// One snapshot can't restore a match, because a later rewind reads older ones.
// To keep all that any rewind might read would take the whole ring for each
// keyframe. But a replay's future is known: a keyframe is finished only after
// the ticks that it serves have been played, and it keeps the past of only
// those bodies that went back in them. Where versus shows a blow again, the
// keyframes since before that blow are merged into one. So are neighbours, when
// the keyframes outgrow their memory.
package seek
