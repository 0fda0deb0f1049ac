//go:build !js

package peer

import (
	"context"
	"io"
	"net/http"
	"sync/atomic"

	"github.com/quic-go/quic-go"
	"github.com/quic-go/quic-go/http3"
	"github.com/quic-go/webtransport-go"
)

const maxHeaderBytes = 4 << 10

// webHost is a host's end of a browser's QUIC connection, which gets one session.
// So the gate and the handshake's time limit hold for it as for any other.
type webHost struct {
	quicCarrier
	config  Config
	opened  chan *webtransport.Session
	session *webtransport.Session // once begun
}

func serveBrowser(conn *quic.Conn, config Config) carrier {
	h := &webHost{quicCarrier: quicCarrier{Conn: conn}, config: config, opened: make(chan *webtransport.Session, 1)}
	server := &webtransport.Server{
		H3: &http3.Server{MaxHeaderBytes: maxHeaderBytes},
		// Safari opens no stream without these three.
		Config: &webtransport.Config{MaxIncomingStreams: 1, MaxIncomingUniStreams: 1, MaxIncomingData: receiveWindow},
		// The page may be on any site, or a disk. Only one that has the pin gets this far.
		CheckOrigin: func(*http.Request) bool { return true },
	}
	var asked atomic.Bool
	server.H3.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if asked.Swap(true) || r.URL.EscapedPath() != config.webPath() {
			w.WriteHeader(http.StatusNotFound)
		} else if session, err := server.Upgrade(w, r); err != nil {
			w.WriteHeader(http.StatusBadRequest)
		} else {
			context.AfterFunc(session.Context(), func() { abandon(h) })
			h.opened <- session
		}
	})
	go func() {
		defer abandon(h)
		_ = server.ServeQUICConn(conn) // until the connection ends, which its reader is told
	}()
	return h
}

func (h *webHost) begin(ctx context.Context) (io.ReadWriter, binding, error) {
	select {
	case h.session = <-h.opened:
	case <-h.Context().Done():
		return nil, nil, ErrDropped
	}
	stream, err := h.session.AcceptStream(ctx)
	if err != nil {
		return nil, nil, err
	}
	b, err := webBinding(stream, h.config.Web.Pin(), false)
	return stream, b, err
}

func (h *webHost) SendDatagram(data []byte) error { return h.session.SendDatagram(data) }

func (h *webHost) ReceiveDatagram(ctx context.Context) ([]byte, error) {
	return h.session.ReceiveDatagram(ctx)
}

// close has no words: a page is shown none of QUIC's, and a goodbye travels in the stream.
func (h *webHost) close(closeCode, string) {
	_ = h.CloseWithError(quic.ApplicationErrorCode(http3.ErrCodeNoError), "")
}

func (*webHost) translate(err error) error { return translateWeb(err) }

func (*webHost) servesBrowser() {}
