package peer

import (
	"encoding/binary"
	"errors"
	"io"
)

// MaxMessage is the size of the largest message, in bytes.
const MaxMessage = 256 << 10

// A frame on the stream is one byte of kind, three of length, and a body.
type frameKind uint8

const (
	frameMessage frameKind = iota
	frameGoodbye
	frameHello
	frameChosen
	frameNonce     // only to and from a browser
	frameRoundTrip // only to one
)

const frameHeaderBytes = 4

func appendFrame(buf []byte, kind frameKind, body []byte) []byte {
	buf = binary.BigEndian.AppendUint32(buf, uint32(kind)<<24|uint32(len(body)))
	return append(buf, body...)
}

// readFrame reads a frame whose body has at most most bytes.
func readFrame(r io.Reader, most int) (frameKind, []byte, error) {
	var header [frameHeaderBytes]byte
	if err := readFull(r, header[:]); err != nil {
		return 0, nil, err
	}
	length := int(binary.BigEndian.Uint32(header[:]) & (1<<24 - 1))
	if length > most {
		return 0, nil, ErrProtocol
	}
	body := make([]byte, length)
	return frameKind(header[0]), body, readFull(r, body)
}

// readFull fills buf. A stream may end only after a goodbye, which no read follows.
func readFull(r io.Reader, buf []byte) error {
	_, err := io.ReadFull(r, buf)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrProtocol
	}
	return err
}
