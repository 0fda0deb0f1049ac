package nat

import (
	"fmt"
	"net/netip"
)

// Change is news of an address that a router or a relay has lent.
type Change struct {
	// Address is where packets must now be sent, unless Err is set.
	Address netip.AddrPort
	// Err is why the address doesn't work. Attempts to get one go on.
	Err error
}

// changes holds the newest Change until it is read. One goroutine reports to it.
type changes struct {
	unread chan Change
	last   Change
}

func newChanges() changes { return changes{unread: make(chan Change, 1)} }

// report never blocks, and passes over what is no news.
func (c *changes) report(now Change) {
	if now.Address == c.last.Address && fmt.Sprint(now.Err) == fmt.Sprint(c.last.Err) {
		return
	}
	c.last = now
	select {
	case <-c.unread:
	default:
	}
	c.unread <- now
}
