package room

import (
	"fmt"

	"backpaw/game/internal/online/connect"
)

// inviter is what a room needs of its [connect.Listener] once it is open.
type inviter interface {
	ForWeb(invites []string) []string
	TakeReplyCode(code string) error
}

func (r *Room) showInvites(invites []string) {
	r.state.Invites = invites
	if o, ok := r.role.(*online); ok && o.listener != nil {
		r.state.WebInvites = o.listener.ForWeb(invites)
	}
	if hook := r.options.Hooks.Invites; hook != nil {
		hook(invites, r.state.WebInvites)
	}
}

// TakeReplyCode opens a host's router to the guest who sent a reply code. What comes
// of it appears among the notices.
func (r *Room) TakeReplyCode(replyCode string) {
	command(r, func(o *online) {
		if listener := o.listener; listener != nil {
			o.workers.Go(func() {
				if err := listener.TakeReplyCode(replyCode); err != nil {
					o.post(func() { o.tell(connect.Notice{Err: fmt.Errorf("that reply code didn't work: %w", err)}) })
				}
			})
		}
	})
}
