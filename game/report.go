package game

import (
	"fmt"

	"backpaw/game/internal/ui/shell"
)

// Report tells the player of the error that ends a command: on Stderr or, if
// that is nil and the command was to open a window, in a message box on Windows or in a web page.
func Report(options Options, err error) {
	if options.Stderr != nil {
		fmt.Fprintln(options.Stderr, "backpaw:", err)
	} else if !options.Headless && !options.JSON { // a script must not wait for a click
		showMessageBox(shell.Sentence(err))
	}
}
