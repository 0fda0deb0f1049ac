package netplay

import "time"

const (
	// packetOverhead is what QUIC adds to a datagram, with an acknowledgement.
	packetOverhead = 30 // bytes
	// windowBytes is what may be in flight. Under steady loss QUIC's own window
	// shrinks to 2,400 bytes, and what exceeds that waits in its queue.
	windowBytes = 2000
	// queueShare is the part of the time that packets wait in queues by which we space ours.
	queueShare = 4
	// floorRise lets a longer route become the usual one: so much in each second.
	floorRise = 2 * time.Millisecond
)

// pacer makes a link send less as its round trip grows. A thin link with a deep
// buffer loses nothing, so QUIC would fill that buffer for good.
type pacer struct {
	pace    time.Duration // the least between two datagrams
	floor   time.Duration // the round trip with no queue
	floorAt time.Time
}

// paceAfter sets the wait after a datagram of some size.
func (p *pacer) paceAfter(size int, roundTrip time.Duration, now time.Time) {
	if p.floorAt.IsZero() {
		p.floor, p.floorAt = roundTrip, now
	}
	p.floor = min(p.floor+time.Duration(float64(floorRise)*now.Sub(p.floorAt).Seconds()), roundTrip)
	p.floorAt = now
	forWindow := roundTrip * time.Duration(size+packetOverhead) / windowBytes
	forQueue := min((roundTrip-p.floor)/queueShare, 5*TickTime)
	// Datagrams leave on ticks, so the wait is rounded to the nearest.
	p.pace = min(max(forWindow, forQueue), beatInterval) - TickTime/2
}
