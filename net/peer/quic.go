package peer

import (
	"context"
	"crypto/sha256"
	"errors"
	"io"

	"github.com/quic-go/quic-go"
)

const exporterLabel = "EXPORTER-peer-binding-v1"

// quicCarrier is plain QUIC.
type quicCarrier struct {
	*quic.Conn
	dialled bool
}

func (c quicCarrier) begin(ctx context.Context) (io.ReadWriter, binding, error) {
	b, err := bindingOf(c.Conn)
	if err != nil {
		return nil, nil, err
	}
	open := c.AcceptStream
	if c.dialled {
		open = c.OpenStreamSync
	}
	stream, err := open(ctx)
	return stream, b, err
}

func bindingOf(conn *quic.Conn) (binding, error) {
	state := conn.ConnectionState().TLS
	return state.ExportKeyingMaterial(exporterLabel, nil, sha256.Size)
}

func (c quicCarrier) roundTrip() roundTrip {
	stats := c.ConnectionStats()
	return roundTrip{stats.SmoothedRTT, stats.MinRTT}
}

func (c quicCarrier) close(code closeCode, reason string) {
	_ = c.CloseWithError(quic.ApplicationErrorCode(code), reason)
}

// noApplicationProtocol is TLS alert 120 as a QUIC transport error.
const noApplicationProtocol quic.TransportErrorCode = 0x100 + 120

func (quicCarrier) translate(err error) error { return translateQUIC(err) }

func translateQUIC(err error) error {
	if errors.Is(err, ErrCertificate) {
		return ErrCertificate
	}
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok {
		switch closed.ErrorCode {
		case quic.ApplicationErrorCode(codeGoodbye):
			return &ClosedError{Reason: cleanReason(closed.ErrorMessage), Remote: closed.Remote}
		case quic.ApplicationErrorCode(codeHandshake):
			return ErrTimeout
		case quic.ApplicationErrorCode(codeTooSlow):
			return ErrTooSlow
		}
		return ErrProtocol
	}
	if failed, ok := errors.AsType[*quic.TransportError](err); ok {
		switch failed.ErrorCode {
		case quic.ConnectionRefused:
			return ErrBusy
		case noApplicationProtocol:
			return ErrForeign
		}
		return ErrProtocol
	}
	if _, ok := errors.AsType[*quic.StreamError](err); ok {
		return ErrProtocol
	}
	if _, ok := errors.AsType[*quic.VersionNegotiationError](err); ok {
		return ErrForeign
	}
	if timeout, ok := err.(interface{ Timeout() bool }); ok && timeout.Timeout() || errors.Is(err, context.Canceled) {
		return ErrTimeout
	}
	return err
}
