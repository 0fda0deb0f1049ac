package peer

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"net"
	"time"

	"github.com/quic-go/quic-go"
)

const (
	handshakeIdle = 6 * time.Second  // silence that ends a QUIC handshake
	helloTimeout  = 10 * time.Second // for our own handshake, which follows
	idleTimeout   = 70 * time.Second
	keepAlive     = 5 * time.Second
	receiveWindow = 1 << 20 // bytes that QUIC holds for a reader who is behind

	// Every packet carries a connection ID. With a byte less, a flood of
	// handshakes would soon draw the ID of a connection in use.
	connectionIDBytes = 3
)

// Config says what two sides must agree on.
type Config struct {
	// App names the game, in 1 to 255 bytes. It is the TLS application protocol.
	App string
	// Version is the version of the game's protocol.
	Version uint32
	// Secret, unless empty, admits only those who know it. Whoever answers a
	// guest can test guesses offline, so use 80 random bits or more.
	Secret []byte
	// Refused, unless nil, tells a host of each guest that it turned away for
	// its version or secret. Calls may overlap, and a guest on a slow link may
	// cause several.
	Refused func(guest net.Addr, why error)
}

func quicConfig(incomingStreams int64) *quic.Config {
	return &quic.Config{
		Versions:             []quic.Version{quic.Version1},
		HandshakeIdleTimeout: handshakeIdle,
		MaxIdleTimeout:       idleTimeout,
		KeepAlivePeriod:      keepAlive,
		EnableDatagrams:      true,

		// The least that QUIC allows also fits a VPN's 1280-byte MTU, and
		// datagrams this small gain nothing from probing for more.
		InitialPacketSize:       1200,
		DisablePathMTUDiscovery: true,

		MaxIncomingStreams:         incomingStreams,
		MaxIncomingUniStreams:      -1,
		MaxStreamReceiveWindow:     receiveWindow,
		MaxConnectionReceiveWindow: receiveWindow,
	}
}

func (c Config) guestTLS() *tls.Config {
	return &tls.Config{
		NextProtos: []string{c.App},
		ServerName: c.App,
		// The certificate means nothing; the secret's proof takes its place.
		InsecureSkipVerify: true,
		// This key share lets the first flight fit one packet, which matters under loss.
		CurvePreferences: []tls.CurveID{tls.X25519},
	}
}

// hostTLS makes up the certificate that TLS insists on.
func (c Config) hostTLS() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	template := new(x509.Certificate)
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		return nil, err
	}
	return &tls.Config{
		NextProtos:             []string{c.App},
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
		SessionTicketsDisabled: true,
	}, nil
}
