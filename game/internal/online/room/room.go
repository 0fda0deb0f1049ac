// Package room is where matches happen: offline, as host, as guest or as a
// spectator. A Room owns the connections, the lobby and one match after
// another, and gives screens and the command line the same few controls.
//
// All of a room's logic runs on one goroutine. The window and the network
// reach it by posting functions, and read it by copying.
package room

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/rules/sim"
)

const (
	// idleInterval is how often a room without a match looks at its timers.
	idleInterval = 100 * time.Millisecond
	maxNotices   = 16
)

// role is the part of a room that differs between offline, host and guest.
type role interface {
	// update does what is due, and returns when to call it next.
	update(now time.Time) time.Time
	rematch()
	// shut frees the role's connections, once its last match is done.
	shut()
}

// Room is safe for concurrent use, and none of its methods waits for the network.
type Room struct {
	options Options
	queues  [sim.MaxSeats]match.ButtonQueue
	monitor match.Monitor
	mirror  match.Monitor // the simulated peer's

	calls   chan func()
	mail    mailbox
	ctx     context.Context // ends with the room's goroutine
	cancel  context.CancelFunc
	workers sync.WaitGroup
	done    chan struct{}

	// These belong to the room's goroutine.
	role     role
	match    *match.Match
	state    State
	closing  bool
	fault    error // what ended the match, if it was nobody's choice
	recorded int   // matches so far

	spareReplay string // the path of the last try's, if that wasn't won

	mu      sync.Mutex
	shown   State
	notices []connect.Notice
}

func newRoom(options Options, state State) *Room {
	r := &Room{options: options, state: state, calls: make(chan func(), 64), done: make(chan struct{})}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	if options.Network.Lag.Seed == 0 {
		r.options.Network.Lag.Seed = rand.Uint64() // or both sides would lose the same packets
	}
	r.mail.filled = make(chan struct{}, 1)
	r.options.Network.Notify = r.mail.put
	return r
}

func (r *Room) start(role role) *Room {
	r.role, r.shown = role, r.state
	go r.run()
	return r
}

func (r *Room) run() {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for !r.closing || r.match != nil {
		select {
		case call := <-r.calls:
			r.readMail() // first, since the call may close the room
			call()
		case <-r.mail.filled:
			r.readMail()
		case <-timer.C:
		}
		timer.Reset(time.Until(r.role.update(time.Now())))
		r.show()
	}
	r.cancel()
	r.role.shut()
	r.state.Phase = Closed
	r.show()
	r.workers.Wait()
	close(r.done)
}

// post runs call on the room's goroutine, unless that has ended.
func (r *Room) post(call func()) {
	select {
	case r.calls <- call:
	case <-r.ctx.Done():
	}
}

func (r *Room) show() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.shown = r.state
}

// closeWith starts closing the room, because of err if it isn't nil.
func (r *Room) closeWith(err error) {
	if !r.closing {
		r.closing, r.state.Err = true, err
	}
	if r.match != nil {
		r.match.Leave()
	}
}

func (r *Room) notify(text string) { r.tell(connect.Notice{Text: text}) }

func (r *Room) tell(notice connect.Notice) {
	if notice.Reply != "" && notice.Reply != r.state.ReplyCode {
		r.state.ReplyCode = notice.Reply
		if hook := r.options.Hooks.ReplyCode; hook != nil {
			hook(notice.Reply)
		}
	}
	if hook := r.options.Hooks.Notice; hook != nil {
		hook(notice)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.notices = append(r.notices[max(0, len(r.notices)+1-maxNotices):], notice)
}

// State returns the room as it is now.
func (r *Room) State() State {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.shown
}

// Notices returns the news for the player that has come since the last call.
func (r *Room) Notices() []connect.Notice {
	r.mu.Lock()
	defer r.mu.Unlock()
	notices := r.notices
	r.notices = nil
	return notices
}

// Queue returns the button queue of one of this side's people, counted from 0.
func (r *Room) Queue(person int) *match.ButtonQueue { return &r.queues[person] }

// Look copies the newest picture of the match into dst.
func (r *Room) Look(dst *match.Picture) { r.monitor.Look(time.Now(), dst) }

// LookAsPartner is Look for the simulated peer. It needs Options.Split, and
// dst.Match stays 0 until that peer has a match.
func (r *Room) LookAsPartner(dst *match.Picture) { r.mirror.Look(time.Now(), dst) }

// Rematch asks for the same match again. Online, it starts once both have asked.
func (r *Room) Rematch() {
	r.post(func() {
		if r.state.Phase == Results && r.match == nil && !r.closing {
			r.role.rematch()
		}
	})
}

// Pause stops or resumes a match, unless another machine is in it.
func (r *Room) Pause(paused bool) {
	r.withMatch(func(m *match.Match) {
		if o, ok := r.role.(*offline); ok && o.pair != nil {
			o.pair.Pause(paused)
		} else if !m.Connected() {
			m.Pause(paused)
		}
	})
}

// EndMatch leaves the match for its results, and stays in the room.
func (r *Room) EndMatch() { r.withMatch((*match.Match).Leave) }

// GoOnWithBot seats a bot for a partner who is gone, when the picture's status is PartnerGone.
func (r *Room) GoOnWithBot() {
	r.withMatch(func(m *match.Match) {
		if g, visiting := r.role.(*guest); visiting && m.PartnerGone() {
			g.leaveHost() // or its next match would cut this one short
		}
		m.GoOn(func(seat int) match.Source {
			r.state.Bots[seat] = true
			return r.newBot(m.Setup(), sim.Seat(seat), r.options.Skill)
		})
	})
}

func (r *Room) withMatch(call func(*match.Match)) {
	r.post(func() {
		if r.match != nil {
			call(r.match)
		}
	})
}

// Close says goodbye, finishes the replay and frees the room, in the
// background. Wait for Done before the program ends.
func (r *Room) Close() { r.post(func() { r.closeWith(nil) }) }

// Done is closed when the room has ended, a few seconds after Close at most.
func (r *Room) Done() <-chan struct{} { return r.done }

// command runs call if the room has that role, and isn't closing.
func command[R role](r *Room, call func(R)) {
	r.post(func() {
		if role, ok := r.role.(R); ok && !r.closing {
			call(role)
		}
	})
}
