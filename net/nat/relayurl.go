package nat

import (
	"errors"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/pion/stun/v4"
)

// RelayServer is a TURN server, and an account on it. [ParseRelay] makes one.
type RelayServer struct {
	uri            stun.URI
	user, password string
}

var errRelayForm = errors.New("a relay is written turn:USER:PASSWORD@HOST[:PORT][?transport=tcp], or turns:... for TLS")

// ParseRelay reads a TURN URI (RFC 7065) with an account before the host:
//
//	turn:USER:PASSWORD@HOST[:PORT][?transport=tcp]
//	turns:USER:PASSWORD@HOST[:PORT]
//
// The first is UDP or TCP, the second TLS. Percent escapes work in the account,
// and a colon in USER needs one. "turn://" is taken for "turn:". No error quotes
// the text, since it holds a password.
func ParseRelay(text string) (RelayServer, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(text), ":")
	at := strings.LastIndex(rest, "@")
	if at < 0 {
		return RelayServer{}, errRelayForm
	}
	user, password, _ := strings.Cut(strings.TrimPrefix(rest[:at], "//"), ":")
	user, userErr := url.PathUnescape(user)
	password, passwordErr := url.PathUnescape(password)
	uri, uriErr := stun.ParseURI(scheme + ":" + strings.TrimSuffix(rest[at+1:], "/"))
	if errors.Join(userErr, passwordErr, uriErr) != nil || user == "" || password == "" || !isRelayURI(uri) {
		return RelayServer{}, errRelayForm
	}
	return RelayServer{*uri, user, password}, nil
}

func isRelayURI(uri *stun.URI) bool {
	knownTransport := uri.Scheme == stun.SchemeTypeTURN ||
		uri.Scheme == stun.SchemeTypeTURNS && uri.Proto == stun.ProtoTypeTCP
	plainHost := !strings.ContainsFunc(uri.Host, func(r rune) bool { return r <= ' ' || r > '~' })
	return knownTransport && plainHost && uri.Port >= 1 && uri.Port <= 65535
}

// String returns the server's "host:port", without the account.
func (r RelayServer) String() string {
	return net.JoinHostPort(r.uri.Host, strconv.Itoa(r.uri.Port))
}

// UDP reports whether the server is reached by UDP, and so can stand in for a STUN server.
func (r RelayServer) UDP() bool { return r.uri.Proto == stun.ProtoTypeUDP }
