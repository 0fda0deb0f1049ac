// Package peer connects two players of a real-time game over QUIC.
//
// A host calls [Listen] and a guest [Dialer.Dial], each on a socket of its own
// choosing: a real one, or one from packages lag or nat. Both get a [Conn],
// which carries two kinds of data:
//
//   - Datagrams, for what the next tick makes stale. They may be lost or
//     reordered, and a new one replaces one that is still waiting to leave.
//   - Messages, for all the rest. They arrive whole, once and in order.
//
// For more than two, one socket can do both: see [Dialer.Listen] and [Listener.Dial].
//
// No method of a Conn waits for the network, so a game loop can call them all.
//
// # Who gets in
//
// Players have no certificates that anyone vouches for, so TLS alone keeps out
// listeners but not impostors. With a [Config.Secret], each side proves that
// it knows the secret by signing a value that only the two ends of this TLS
// connection can compute. A recorded proof is worthless on another connection,
// and so is one passed along by someone who ends TLS in the middle.
//
// # Browsers
//
// With [Config.Web] a listener also admits WebTransport sessions, on the same
// socket. A program built for js/wasm dials it with NewBrowserDialer, and both
// get an ordinary Conn. A browser trusts only the certificate whose [Pin] it was
// given, and the proofs are bound to that and to a fresh nonce from each side.
//
// # Limits
//
// Every queue and wait has a bound, so nothing that the other side does can
// block this one or grow its memory. A connection outlasts 70 s of silence;
// a game will want to notice silence much sooner, from its datagrams.
package peer
