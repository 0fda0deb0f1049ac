package udp

import (
	"net"
	"os"
	"sync"
	"time"
)

// queuePackets is a queue's limit. Like a system's socket, it drops the rest.
const queuePackets = 1024

type packet struct {
	data []byte
	addr net.Addr
}

// Queue is the reading half of a socket that lives in memory.
type Queue struct {
	full, spare chan *packet
	closed      chan struct{}
	closeOnce   sync.Once

	mu            sync.Mutex
	deadline      time.Time
	deadlineMoved chan struct{}
}

// NewQueue returns an empty queue.
func NewQueue() *Queue {
	return &Queue{
		full:          make(chan *packet, queuePackets),
		spare:         make(chan *packet, queuePackets),
		closed:        make(chan struct{}),
		deadlineMoved: make(chan struct{}),
	}
}

// Put copies a packet into the queue, and never blocks.
func (q *Queue) Put(data []byte, addr net.Addr) {
	var p *packet
	select {
	case p = <-q.spare:
	default:
		p = new(packet)
	}
	p.data, p.addr = append(p.data[:0], data...), addr
	select {
	case q.full <- p:
	default:
		q.recycle(p)
	}
}

func (q *Queue) recycle(p *packet) {
	select {
	case q.spare <- p:
	default:
	}
}

// ReadFrom waits for the next packet, as [net.PacketConn] describes.
func (q *Queue) ReadFrom(buf []byte) (int, net.Addr, error) {
	for !q.Closed() {
		q.mu.Lock()
		deadline, moved := q.deadline, q.deadlineMoved
		q.mu.Unlock()

		var expired <-chan time.Time
		if !deadline.IsZero() {
			left := time.Until(deadline)
			if left <= 0 {
				return 0, nil, os.ErrDeadlineExceeded
			}
			expired = time.After(left)
		}
		select {
		case p := <-q.full:
			n, addr := copy(buf, p.data), p.addr
			q.recycle(p)
			return n, addr, nil
		case <-expired:
		case <-moved:
		case <-q.closed:
		}
	}
	return 0, nil, net.ErrClosed
}

// SetReadDeadline applies to present and future reads.
func (q *Queue) SetReadDeadline(t time.Time) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	close(q.deadlineMoved)
	q.deadline, q.deadlineMoved = t, make(chan struct{})
	return nil
}

// Close ends all reads.
func (q *Queue) Close() { q.closeOnce.Do(func() { close(q.closed) }) }

// Closed reports whether Close was called.
func (q *Queue) Closed() bool {
	select {
	case <-q.closed:
		return true
	default:
		return false
	}
}
