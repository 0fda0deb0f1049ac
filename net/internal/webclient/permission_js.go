package webclient

import (
	"context"
	"net"
	"net/netip"
	"syscall/js"
)

// IsDenied reports whether the page is known to lack the permission that an address needs.
func IsDenied(ctx context.Context, addr net.Addr) bool {
	var permission string
	switch at, _ := netip.ParseAddrPort(addr.String()); {
	case at.Addr().IsLoopback():
		permission = "loopback-network"
	case at.Addr().IsPrivate():
		permission = "local-network"
	default:
		return false
	}
	// A browser that has no such permission breaks the promise.
	status, err := await(ctx, js.Global().Get("navigator").Get("permissions").Call("query", object("name", js.ValueOf(permission))))
	return err == nil && status.Get("state").String() == "denied"
}
