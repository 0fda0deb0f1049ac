package nat

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/pion/stun/v4"
)

// relayRefusal is a TURN server's error code (RFC 8656, 19). Its text isn't
// quoted, since that could be anything.
type relayRefusal stun.ErrorCode

var refusalReasons = map[stun.ErrorCode]string{
	stun.CodeTryAlternate:           "it sends its users on to another server, which must be named instead",
	stun.CodeBadRequest:             "it rejected the request, perhaps for the user name or password",
	stun.CodeUnauthorized:           "it refused the user name or password",
	stun.CodeForbidden:              "it doesn't allow this account or this network to relay",
	stun.CodeAllocMismatch:          "it still holds an earlier game's address for this port, as it may for 10 minutes",
	stun.CodeAddrFamilyNotSupported: "it doesn't relay this version of IP",
	stun.CodeWrongCredentials:       "it refused the user name or password",
	stun.CodeUnsupportedTransProto:  "it doesn't relay UDP",
	stun.CodeAllocQuotaReached:      "the account has all the addresses that it may have at once",
	stun.CodeServerError:            "it has a fault of its own, which may pass",
	stun.CodeInsufficientCapacity:   "it has no address left to lend just now",
}

func (r relayRefusal) Error() string {
	return fmt.Sprintf("%s (TURN error %d)", cmp.Or(refusalReasons[stun.ErrorCode(r)], "it refused"), int(r))
}

// explainRelay words a failure to allocate. The library takes the server's first
// answer for a request to log in, and ignores most unsigned ones after that; so
// heard is the last error that passed by, if any.
func explainRelay(err error, heard stun.ErrorCode) error {
	switch refusal, refused := errors.AsType[*stun.TurnError](err); {
	case refused:
		return relayRefusal(refusal.ErrorCodeAttr.Code)
	case heard != 0 && heard != stun.CodeUnauthorized:
		return relayRefusal(heard)
	case errors.Is(err, stun.ErrAttributeNotFound):
		return errors.New("it isn't a TURN server that asks for a password")
	case stun.IsAttrSizeOverflow(err):
		return errors.New("the user name, or the server's answer, is too long")
	}
	return ErrNoAnswer
}

// allocateError returns 0 unless a packet is an error about allocating.
func allocateError(packet []byte) stun.ErrorCode {
	if !stun.IsMessage(packet) {
		return 0
	}
	message := new(stun.Message)
	if stun.Decode(packet, message) != nil || message.Type != stun.NewType(stun.MethodAllocate, stun.ClassErrorResponse) {
		return 0
	}
	return errorCode(message)
}

func errorCode(message *stun.Message) stun.ErrorCode {
	var attribute stun.ErrorCodeAttribute
	_ = attribute.GetFrom(message) // without one, the code is 0
	return attribute.Code
}
