package room

import "errors"

// Host returns a room that closes at once.
func Host(options Options) *Room {
	o := newOnline(options, Hosting)
	o.post(func() {
		o.closeWith(errors.New("a browser can't host a game; have a friend host with the downloaded one"))
	})
	return o.start(o)
}
