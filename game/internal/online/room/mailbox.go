package room

import (
	"slices"
	"sync"

	"backpaw/game/internal/online/connect"
)

// mailbox holds the network's notices for the room's goroutine, which may be
// busy, or stuck in a hook that prints to a full pipe.
type mailbox struct {
	filled chan struct{}

	mu      sync.Mutex
	notices []connect.Notice
}

// put never blocks. When the mailbox is full, the oldest notice makes way; but
// one that is only words goes before one with a reply code or an invite.
func (m *mailbox) put(notice connect.Notice) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.notices) == maxNotices {
		i := max(0, slices.IndexFunc(m.notices, func(n connect.Notice) bool { return n.Reply == "" && n.Invites == nil }))
		m.notices = slices.Delete(m.notices, i, i+1)
	}
	m.notices = append(m.notices, notice)
	select {
	case m.filled <- struct{}{}:
	default:
	}
}

func (m *mailbox) take() []connect.Notice {
	m.mu.Lock()
	defer m.mu.Unlock()
	notices := m.notices
	m.notices = nil
	return notices
}

func (r *Room) readMail() {
	for _, notice := range r.mail.take() {
		r.tell(notice)
		if notice.Invites != nil {
			r.showInvites(notice.Invites)
		}
	}
}
