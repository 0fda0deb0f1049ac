// Package nat finds a way to a UDP socket that sits behind a home router.
//
// A router lets a packet in only if it answers one that went out. There are
// three ways around that, from best to worst:
//
//  1. Ask the router to forward a port: [MapPort].
//  2. Punch a hole. Each side learns from a STUN server how the world sees it
//     ([Socket.PublicAddress]), they swap those addresses by some other means,
//     and both send ([Socket.Knock]). Each router then takes the other side's
//     packets for answers. This fails where a router picks a new port for every
//     destination.
//  3. Borrow an address on a TURN server, which passes packets along:
//     [Socket.OpenRelay].
//
// A hole belongs to one socket, so STUN and knocks must share the socket that
// carries the game. A [Socket] does the sharing.
//
// What is lent can be lost: routers and relays restart. Both kinds of address are
// checked, replaced if need be, and reported as a [Change].
package nat
