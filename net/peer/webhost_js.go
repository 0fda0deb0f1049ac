package peer

import "github.com/quic-go/quic-go"

// serveBrowser keeps HTTP/3 out of a page, which no browser can dial. Such a guest's handshake fails.
func serveBrowser(conn *quic.Conn, _ Config) carrier { return quicCarrier{Conn: conn} }
