package connect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// How long the host's own addresses get before a third party is asked.
const (
	lookAfter       = time.Second
	lookAfterMapped = 3 * time.Second
)

func replyCode(list []candidate, secret []byte) string {
	return encodeCode(encodeCandidates(list), secret)
}

// offerReply learns the guest's own addresses and shows them as a reply code.
// It reports whether there is one.
func (r *race) offerReply(ctx context.Context) bool {
	wait := lookAfter
	if hasKind(r.targets, kindUPnP, kindNATPMP) {
		wait = lookAfterMapped
	}
	select {
	case <-time.After(wait):
	case <-ctx.Done():
		return false
	}
	dialer := r.dialer
	dialer.mu.Lock()
	before, rejoining := dialer.seen, dialer.lastGood != nil
	dialer.mu.Unlock()

	seen := lookOutside(ctx, dialer.socket, dialer.options, before)
	list := slices.DeleteFunc(seen.candidates(), func(own candidate) bool {
		return !slices.ContainsFunc(r.targets, func(host candidate) bool {
			return isReachableFromAfar(host) && host.at.Addr().Is4() == own.at.Addr().Is4()
		})
	})
	code := replyCode(list, dialer.invite.secret)

	dialer.mu.Lock()
	seen.relay = cmp.Or(seen.relay, dialer.seen.relay) // another dial may have opened it
	dialer.seen = seen
	news := ctx.Err() == nil && len(list) > 0 && code != dialer.reply
	if news {
		dialer.reply = code
	}
	dialer.mu.Unlock()

	if ctx.Err() == nil && !rejoining { // in an outage, all of it fails
		dialer.sayError(seen.stunErr)
		dialer.sayError(seen.relayErr)
	}
	if news {
		dialer.send(Notice{Reply: code, Text: "The host hasn't answered yet. Send them this reply code to paste: " + code})
	}
	return len(list) > 0
}

func (r *race) advise() {
	r.dialer.mu.Lock()
	code, rejoining := r.dialer.reply, r.dialer.lastGood != nil
	r.dialer.mu.Unlock()
	if code != "" && !rejoining {
		r.dialer.send(Notice{
			Text: fmt.Sprintf("No answer yet from %s; trying for %d minutes. If the host has stopped, ask for a new invite. "+
				"Otherwise they must paste your reply code, %s.", listTried(r.targets), replyWait/time.Minute, code),
			Err: r.dialer.silence(errors.New("if they have, nothing is getting through"), r.targets),
		})
	}
}

func (d *Dialer) hasRelay() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.seen.relay.IsValid()
}
