package browser

import (
	"errors"
	"sync"
	"syscall/js"
)

// maxPastedUnits is more than any field takes.
const maxPastedUnits = 1 << 14

var errNoClipboard = errors.New("the page may not use the clipboard")

var pasted string // until it is taken

var hearPastes = sync.OnceFunc(func() {
	listen("paste", func(event js.Value) {
		pasted = shortened(event.Get("clipboardData").Call("getData", "text/plain"))
	})
})

func shortened(text js.Value) string {
	return window.Call("Object", text).Call("slice", 0, maxPastedUnits).String()
}

// TakePaste returns what the player has pasted since the last call. That needs no permission.
func TakePaste() (text string) {
	hearPastes()
	text, pasted = pasted, ""
	return text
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
