package peer

import (
	"crypto/hmac"
	"crypto/sha256"
	"io"
	"math"

	"backpaw/net/wire"
)

const maxHelloBytes = 1024

// What a proof is for. Each has its own label, so that none can stand in for another.
const (
	labelGuest = "guest"
	labelHost  = "host"
	labelToken = "token"
)

// A binding is a value that only the two ends of one connection know.
type binding []byte

func (b binding) sign(key []byte, label string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(label))
	mac.Write(b)
	return mac.Sum(nil)
}

// prove returns the proof of a secret, which is empty if there is no secret.
func (b binding) prove(secret []byte, label string) []byte {
	if len(secret) == 0 {
		return nil
	}
	return b.sign(secret, label)
}

// hello is what each side says first: the guest, then the host.
type hello struct {
	version uint32
	private bool // the sender has a secret
	proof   []byte
}

func (h hello) write(w io.Writer) error {
	var e wire.Encoder
	e.Array(3)
	e.Uint(uint64(h.version))
	e.Bool(h.private)
	e.Bytes(h.proof)
	_, err := w.Write(appendFrame(nil, frameHello, e.Data()))
	return err
}

// readHello reads only the version of a hello whose version isn't ours, so
// that other versions are free to change the rest.
func readHello(r io.Reader, ourVersion uint32) (hello, error) {
	kind, body, err := readFrame(r, maxHelloBytes)
	if err != nil {
		return hello{}, err
	}
	d := wire.NewDecoder(body)
	fields := d.Array(1, maxHelloBytes)
	h := hello{version: uint32(d.Uint(math.MaxUint32))}
	if kind != frameHello || d.Err() != nil {
		return hello{}, ErrProtocol
	}
	if h.version != ourVersion {
		return h, nil
	}
	h.private, h.proof = d.Bool(), d.Bytes(sha256.Size)
	if fields != 3 || d.Finish() != nil {
		return hello{}, ErrProtocol
	}
	return h, nil
}

func (c Config) hello() hello {
	return hello{version: c.Version, private: len(c.Secret) > 0}
}

// judge checks the other side's hello, whose proof is made under label.
func (c Config) judge(theirs hello, b binding, label string) error {
	private := len(c.Secret) > 0
	guestLacksSecret := label == labelGuest && private && !theirs.private ||
		label == labelHost && !private && theirs.private
	switch {
	case theirs.version != c.Version:
		return &VersionError{Local: c.Version, Remote: theirs.version}
	case guestLacksSecret:
		return ErrPrivate
	case !hmac.Equal(theirs.proof, b.prove(c.Secret, label)):
		return ErrSecret
	}
	return nil
}

// greetHost is the guest's half of the handshake.
func (c Config) greetHost(stream io.ReadWriter, b binding) error {
	ours := c.hello()
	ours.proof = b.prove(c.Secret, labelGuest)
	if err := ours.write(stream); err != nil {
		return err
	}
	theirs, err := readHello(stream, c.Version)
	if err != nil {
		return err
	}
	return c.judge(theirs, b, labelHost)
}

// greetGuest is the host's half. A guest that is refused gets a hello too, from
// which it can tell why; but no proof, which it could test guesses against.
func (c Config) greetGuest(stream io.ReadWriter, b binding) error {
	theirs, err := readHello(stream, c.Version)
	if err != nil {
		return err
	}
	ours, verdict := c.hello(), c.judge(theirs, b, labelGuest)
	if verdict == nil {
		ours.proof = b.prove(c.Secret, labelHost)
	}
	if err := ours.write(stream); err != nil {
		return err
	}
	if verdict != nil {
		return verdict
	}
	// A guest may reach us by several addresses at once, and keeps only one.
	kind, _, err := readFrame(stream, 0)
	if err == nil && kind != frameChosen {
		return ErrProtocol
	}
	return err
}
