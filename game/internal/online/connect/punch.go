package connect

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"time"

	"backpaw/net/nat"
)

const (
	maxReplies = 16 // the oldest makes way

	knockEagerly = 250 * time.Millisecond
	relayAfter   = 1500 * time.Millisecond // the direct way's head start
	punchTime    = 10 * time.Second
	// Knocking goes on at this pace, so that a guest can come back after an outage.
	knockIdly = 5 * time.Second
)

// A reply is a guest's addresses, which the host is knocking at.
type reply struct {
	candidates []candidate
	forget     context.CancelFunc
}

// Punch opens a way in for the guest who was shown this reply code. It returns
// at once; if nobody has come in 10 s later, a [Notice] says what to do.
func (d *Door) Punch(code string) error {
	if d.socket == nil {
		return errors.New("a reply code is only for an Internet game; host with --internet")
	}
	if len(code) > maxPastedBytes {
		return errors.New("that is too long to be a reply code; copy only the code")
	}
	list, err := parseCandidates(trimPasted(code), d.secret)
	if errors.Is(err, errBadList) {
		return errors.New("the reply code has a typo, or answers another invite; ask your friend for it again")
	} else if err != nil {
		return fmt.Errorf("the reply code %w", err)
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closing.Err() != nil {
		return net.ErrClosed
	}
	stale := slices.IndexFunc(d.replies, func(r reply) bool { return slices.Equal(r.candidates, list) })
	if stale >= 0 || len(d.replies) == maxReplies {
		stale = max(stale, 0)
		d.replies[stale].forget()
		d.replies = slices.Delete(d.replies, stale, stale+1)
	}
	ctx, forget := context.WithCancel(d.closing)
	d.replies = append(d.replies, reply{list, forget})
	acceptedBefore := d.accepted
	d.knocking.Go(func() { d.knock(ctx, list, acceptedBefore) })
	return nil
}

func (d *Door) knock(ctx context.Context, guest []candidate, acceptedBefore int) {
	d.sayf("Opening a way to your friend at %s.", guest[0].at.Addr())
	for elapsed := time.Duration(0); ctx.Err() == nil; {
		for _, c := range guest {
			late := elapsed >= relayAfter
			if c.kind != kindRelay || late {
				d.socket.Knock(net.UDPAddrFromAddrPort(c.at))
			}
			if d.relayed && late {
				d.socket.Knock(nat.Relayed(c.at))
			}
		}
		if elapsed == punchTime {
			d.reportPunch(guest, acceptedBefore)
		}
		pause := knockEagerly
		if elapsed >= punchTime {
			pause = knockIdly
		}
		select {
		case <-time.After(pause):
			elapsed += pause
		case <-ctx.Done():
		}
	}
}

// answerKnocks knocks back at the guests whose codes were pasted, which has them
// dial at once. Through a relay it also opens a TURN channel, without which a
// full-sized packet would be too big for a 1280-byte MTU.
func (d *Door) answerKnocks() {
	for {
		select {
		case from := <-d.socket.Knocks():
			_, relayed := from.(nat.Relayed)
			if _, pasted := d.pasted(from); pasted || relayed {
				d.socket.Knock(from)
			}
		case <-d.closing.Done():
			return
		}
	}
}

// pasted looks for an address in the reply codes.
func (d *Door) pasted(addr net.Addr) (kind, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, r := range d.replies {
		for _, c := range r.candidates {
			if c.at == addrPortOf(addr) {
				return c.kind, true
			}
		}
	}
	return kindLocal, false
}

func (d *Door) reportPunch(guest []candidate, acceptedBefore int) {
	d.mu.Lock()
	someoneCame := d.accepted > acceptedBefore
	d.mu.Unlock()
	switch {
	case someoneCame:
	case d.relayed || hasKind(guest, kindRelay):
		d.sayf("Neither a punched hole nor the relay has let your friend in. Check that they are still trying, or %s.", d.forwardAdvice())
	default:
		d.sayf("Punching a hole has not let your friend in; some routers don't allow it. "+
			"Either %s, or have one of you use a TURN server with --relay.", d.forwardAdvice())
	}
}
