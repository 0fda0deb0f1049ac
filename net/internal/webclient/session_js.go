// Package webclient is a page's WebTransport, as calls that block.
package webclient

import (
	"context"
	"errors"
	"io"
	"syscall/js"
)

// maxUnreadDatagrams spans a page's longest frames. A browser's own default is 1.
const maxUnreadDatagrams = 256

// errFailed is all that is said, since a browser's words may quote the other side's.
var errFailed = errors.New("the WebTransport session failed")

// Session is an open session.
type Session struct {
	transport js.Value
	incoming  js.Value // a reader of datagrams
	outgoing  js.Value // a writer of them
	ctx       context.Context
	end       context.CancelFunc
}

// Dial opens a session with a server whose certificate has this SHA-256 hash.
func Dial(ctx context.Context, url string, hash [32]byte) (*Session, error) {
	pinned := object("algorithm", js.ValueOf("sha-256"))
	pinned.Set("value", toJS(hash[:]))
	options := object("serverCertificateHashes", js.Global().Get("Array").Call("of", pinned))
	options.Set("congestionControl", "low-latency")

	s := new(Session)
	if err := catch(func() { s.transport = js.Global().Get("WebTransport").New(url, options) }); err != nil {
		return nil, err
	}
	s.ctx, s.end = context.WithCancel(context.Background())
	whenSettled(s.transport.Get("closed"), func(js.Value, error) { s.end() })
	if _, err := await(ctx, s.transport.Get("ready")); err != nil {
		s.Close()
		return nil, err
	}

	datagrams := s.transport.Get("datagrams")
	datagrams.Set("incomingHighWaterMark", maxUnreadDatagrams)
	datagrams.Set("incomingMaxBufferedDatagrams", maxUnreadDatagrams) // its newer name
	writable := datagrams.Get("writable")
	if datagrams.Get("createWritable").Truthy() { // Safari has only this
		writable = datagrams.Call("createWritable")
	}
	s.incoming, s.outgoing = datagrams.Get("readable").Call("getReader"), writable.Call("getWriter")
	return s, nil
}

// Context ends with the session.
func (s *Session) Context() context.Context { return s.ctx }

// Close discards all that is still in flight.
func (s *Session) Close() {
	_ = catch(func() { s.transport.Call("close") }) // Firefox throws for one that never opened
	s.end()
}

// SendDatagram waits while the browser's queue is full.
func (s *Session) SendDatagram(data []byte) error { return write(s.ctx, s.outgoing, data) }

// ReceiveDatagram waits for one, or for the session's end.
func (s *Session) ReceiveDatagram(context.Context) ([]byte, error) { return read(s.ctx, s.incoming) }

// OpenStream opens a bidirectional stream.
func (s *Session) OpenStream(ctx context.Context) (io.ReadWriter, error) {
	opened, err := await(ctx, s.transport.Call("createBidirectionalStream"))
	if err != nil {
		return nil, err
	}
	return &stream{ctx: s.ctx, reader: opened.Get("readable").Call("getReader"), writer: opened.Get("writable").Call("getWriter")}, nil
}

type stream struct {
	ctx            context.Context
	reader, writer js.Value
	unread         []byte
}

func (s *stream) Read(buf []byte) (n int, err error) {
	if len(s.unread) == 0 {
		s.unread, err = read(s.ctx, s.reader)
	}
	n = copy(buf, s.unread)
	s.unread = s.unread[n:]
	return n, err
}

func (s *stream) Write(data []byte) (int, error) {
	if err := write(s.ctx, s.writer, data); err != nil {
		return 0, err
	}
	return len(data), nil
}

func read(ctx context.Context, reader js.Value) ([]byte, error) {
	result, err := await(ctx, reader.Call("read"))
	if err != nil || result.Get("done").Bool() {
		return nil, errFailed
	}
	data := make([]byte, result.Get("value").Length())
	js.CopyBytesToGo(data, result.Get("value"))
	return data, nil
}

func write(ctx context.Context, writer js.Value, data []byte) error {
	_, err := await(ctx, writer.Call("write", toJS(data)))
	return err
}
