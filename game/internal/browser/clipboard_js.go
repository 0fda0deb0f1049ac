package browser

import (
	"errors"
	"sync"
	"syscall/js"
)

// maxPastedUnits is more than any field takes.
const maxPastedUnits = 1 << 14

var errNoClipboard = errors.New("the page may not use the clipboard")

// The text of the last paste event, until it is taken.
var (
	pasted    string
	hasPasted bool
)

var hearPastes = sync.OnceFunc(func() {
	listen("paste", func(event js.Value) {
		pasted, hasPasted = shortened(event.Get("clipboardData").Call("getData", "text/plain")), true
	})
})

func shortened(text js.Value) string {
	return window.Call("Object", text).Call("slice", 0, maxPastedUnits).String()
}

// TakePaste returns what the player has pasted since the last call. That needs no permission.
func TakePaste() (text string, ok bool) {
	hearPastes()
	text, ok = pasted, hasPasted
	pasted, hasPasted = "", false
	return text, ok
}

// Clipboard is the system's, for which the browser may ask the player. Plain http has none.
type Clipboard struct{}

func (Clipboard) Read() (string, error) {
	clipboard := navigator.Get("clipboard")
	if !clipboard.Truthy() {
		return "", errNoClipboard
	}
	text, err := await(clipboard.Call("readText"))
	if err != nil {
		return "", err
	}
	return shortened(text), nil
}

func (Clipboard) Write(text string) error {
	clipboard := navigator.Get("clipboard")
	if !clipboard.Truthy() {
		return errNoClipboard
	}
	_, err := await(clipboard.Call("writeText", text))
	return err
}
