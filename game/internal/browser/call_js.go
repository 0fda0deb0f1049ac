package browser

import (
	"errors"
	"syscall/js"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
)

// object is a JavaScript object's literal.
type object = map[string]any

func callback(handle func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(append(arguments, js.Undefined())[0])
		return nil
	})
}

// listen handles an event for good, before the element that it is aimed at does. The handler must not block.
func listen(event string, handle func(event js.Value)) {
	const capture = true
	window.Call("addEventListener", event, callback(handle), capture)
}

// await blocks until a promise has settled.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := callback(func(result js.Value) { value = result; close(settled) })
	defer kept.Release()
	broken := callback(func(reason js.Value) { err = js.Error{Value: reason}; close(settled) })
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// isNamed reports whether err is the browser's exception of some name.
func isNamed(err error, name string) bool {
	thrown, ok := errors.AsType[js.Error](err)
	return ok && thrown.Get("name").String() == name
}
