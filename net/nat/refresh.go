package nat

import (
	"errors"
	"time"

	"github.com/pion/stun/v4"
)

// maxRefreshTries allows for learning the server's nonce, and for its going stale.
const maxRefreshTries = 3

var errRelayBroke = errors.New("the connection to it broke")

// refresh has the server extend the allocation, and so finds out whether it
// still has it. Silence gives [ErrNoAnswer] after about 8 s.
func (a *allocation) refresh() error {
	var code stun.ErrorCode
	for range maxRefreshTries {
		request, err := a.refreshRequest()
		if err != nil {
			return err
		}
		result, err := a.client.PerformTransactionWithContext(request, a.client.TURNServerAddr(), false, a.alive)
		switch {
		case a.alive.Err() != nil:
			return errRelayBroke
		case err != nil:
			return ErrNoAnswer
		case result.Msg.Type.Class == stun.ClassSuccessResponse:
			a.refreshed = time.Now()
			return nil
		}
		code = errorCode(result.Msg)
		if challenged := code == stun.CodeUnauthorized || code == stun.CodeStaleNonce; !challenged || a.nonce.GetFrom(result.Msg) != nil {
			break
		}
	}
	return relayRefusal(code)
}

// refreshRequest is unsigned until the server has answered one with a nonce.
func (a *allocation) refreshRequest() (*stun.Message, error) {
	parts := []stun.Setter{stun.TransactionID, stun.NewType(stun.MethodRefresh, stun.ClassRequest)}
	if a.nonce != nil {
		realm := a.client.Realm()
		parts = append(parts, a.client.Username(), realm, a.nonce, stun.NewLongTermIntegrity(a.account.user, realm.String(), a.account.password))
	}
	return stun.Build(append(parts, stun.Fingerprint)...)
}
