package browser

import (
	"context"
	"syscall/js"
	"time"
)

// Lock keeps the page's other tabs from a name until release is called, or this tab
// closes. Where the browser lends no locks, as on plain http, it keeps nobody out.
func Lock(name string, patience time.Duration) (release func(), err error) {
	locks := navigator.Get("locks")
	if !locks.Truthy() {
		return func() {}, nil
	}
	var free js.Value
	keepResolver := callback(func(resolve js.Value) { free = resolve })
	defer keepResolver.Release()
	freed := window.Get("Promise").New(keepResolver)

	answer := make(chan error, 2)
	hold := js.FuncOf(func(js.Value, []js.Value) any {
		answer <- nil
		return freed
	})
	defer hold.Release()
	signal := window.Get("AbortSignal").Call("timeout", patience.Milliseconds())
	go func() {
		_, err := await(locks.Call("request", name, object{"signal": signal}, hold))
		answer <- err
	}()
	if isNamed(<-answer, "TimeoutError") { // any other refusal comes with blocked storage, which no tab shares
		return nil, context.DeadlineExceeded
	}
	return func() { free.Invoke() }, nil
}
