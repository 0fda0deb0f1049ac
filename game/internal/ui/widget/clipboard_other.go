//go:build !js

package widget

import (
	"runtime"

	"github.com/atotto/clipboard"
)

type systemClipboard struct{}

func (systemClipboard) Read() (string, error)   { return clipboard.ReadAll() }
func (systemClipboard) Write(text string) error { return clipboard.WriteAll(text) }

func clipboardAdvice() string {
	if runtime.GOOS == "linux" && clipboard.Unsupported {
		return " Install xclip, xsel or wl-clipboard, and start the game again."
	}
	return ""
}
