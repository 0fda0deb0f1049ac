package netplay

import "time"

const (
	// packetOverhead is what QUIC adds to a datagram, with an acknowledgement.
	packetOverhead = 30 // bytes
	// windowBytes is what may be in flight. Under steady loss QUIC's own window
	// shrinks to 2,400 bytes, and what exceeds that waits in its queue.
	windowBytes = 2000
	// Datagrams are spaced by a share of the time that packets wait in queues, up
	// to a limit, since a longer route looks the same.
	queueShare   = 4
	maxQueuePace = 4 * TickTime
)

// paceAfter returns the least wait after a datagram of some size: a link sends
// less as its round trip grows. A thin link with a deep buffer loses nothing,
// so QUIC would fill that buffer for good.
func paceAfter(size int, conn Conn) time.Duration {
	roundTrip := conn.RTT()
	forWindow := roundTrip * time.Duration(size+packetOverhead) / windowBytes
	forQueue := min((roundTrip-conn.MinRTT())/queueShare, maxQueuePace)
	// Datagrams leave on ticks, so the wait is rounded to the nearest.
	return min(max(forWindow, forQueue), beatInterval) - TickTime/2
}
