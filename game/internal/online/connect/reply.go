package connect

import (
	"cmp"
	"context"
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
	route := r.route
	route.mu.Lock()
	before, rejoining := route.seen, route.lastGood != nil
	route.mu.Unlock()

	seen := lookOutside(ctx, route.socket, route.options, before)
	list := slices.DeleteFunc(seen.candidates(), func(own candidate) bool {
		return !slices.ContainsFunc(r.targets, func(host candidate) bool {
			return isReachableFromAfar(host) && host.at.Addr().Is4() == own.at.Addr().Is4()
		})
	})
	code := replyCode(list, route.invite.secret)

	route.mu.Lock()
	seen.relay = cmp.Or(seen.relay, route.seen.relay) // another dial may have opened it
	route.seen = seen
	news := ctx.Err() == nil && len(list) > 0 && code != route.reply
	if news {
		route.reply = code
	}
	route.mu.Unlock()

	if ctx.Err() == nil && !rejoining { // in an outage, all of it fails
		route.sayError(seen.stunErr)
		route.sayError(seen.relayErr)
	}
	if news {
		route.send(Notice{Reply: code, Text: "The host hasn't answered yet. Send them this reply code to paste: " + code})
	}
	return len(list) > 0
}

func (r *race) advise() {
	r.route.mu.Lock()
	code, rejoining := r.route.reply, r.route.lastGood != nil
	r.route.mu.Unlock()
	if code != "" && !rejoining {
		r.route.sayf("No answer yet from %s; trying for %d minutes. If the host has stopped, ask for a new invite. "+
			"Otherwise they must paste your reply code, %s. If they have, %s.",
			listTried(r.targets), replyWait/time.Minute, code, r.route.silenceAdvice(r.targets))
	}
}

func (r *Route) hasRelay() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.seen.relay.IsValid()
}
