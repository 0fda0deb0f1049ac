package browser

// ShowFailure replaces the game with some plain text, and the ways to start again.
func ShowFailure(text string) { window.Call("showStop", "Can't go on", text) }

// ShowGame takes away the cover that showed the loading.
func ShowGame() { window.Call("showGame") }

// SetTitle names the tab, unless the cover has told of a stop.
func SetTitle(title string) { window.Call("showTitle", title) }
