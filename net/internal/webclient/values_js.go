package webclient

import (
	"context"
	"syscall/js"
)

// whenSettled calls then, which must not block, with a promise's value or its failure.
func whenSettled(promise js.Value, then func(js.Value, error)) {
	var kept, broken js.Func
	handler := func(err error) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			kept.Release()
			broken.Release()
			then(args[0], err)
			return nil
		})
	}
	kept, broken = handler(nil), handler(errFailed)
	promise.Call("then", kept, broken)
}

func await(ctx context.Context, promise js.Value) (js.Value, error) {
	type outcome struct {
		value js.Value
		err   error
	}
	settled := make(chan outcome, 1)
	whenSettled(promise, func(value js.Value, err error) { settled <- outcome{value, err} })
	select {
	case o := <-settled:
		return o.value, o.err
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	}
}

// catch turns what call's JavaScript throws into an error.
func catch(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errFailed
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

func object(key string, value js.Value) js.Value {
	o := js.Global().Get("Object").New()
	o.Set(key, value)
	return o
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
