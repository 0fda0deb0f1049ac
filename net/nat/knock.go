package nat

import (
	"net"

	"github.com/pion/stun/v4"
)

const maxUnreadKnocks = 16

// A knock is a STUN binding indication, signed with the key.
var knockType = stun.NewType(stun.MethodBinding, stun.ClassIndication)

// Knock sends one small packet, which opens this side's router, or its relay,
// to answers from that address. It may be lost, and routers forget: knock again
// every few seconds.
func (s *Socket) Knock(to net.Addr) {
	_, _ = s.WriteTo(stun.MustBuild(stun.TransactionID, knockType, s.knockKey).Raw, to)
}

// Knocks tells where knocks come from. That is worth knowing, because a router
// may give a knock another port than the STUN server saw. Those that find 16
// unread are dropped.
func (s *Socket) Knocks() <-chan net.Addr { return s.knocks }

func (s *Socket) hear(knock *stun.Message, from net.Addr) {
	if s.knockKey.Check(knock) != nil {
		return
	}
	select {
	case s.knocks <- from:
	default:
	}
}
