package browser

// ShowFailure replaces the game with some plain text, and the ways to start again.
func ShowFailure(text string) { window.Call("showStop", "Can't go on", text) }

// ShowGame takes away the cover that showed the loading.
func ShowGame() { window.Call("showGame") }

// SetTitle names the tab, unless the cover has told of a stop.
func SetTitle(title string) { window.Call("showTitle", title) }

// ShowEnd is [ShowFailure] for a game that has done what its link asked.
func ShowEnd() {
	window.Call("showStop", "The game has ended", "The game that this link led to is over.")
}

// Announce gives a screen reader the plain text of a notice, which the canvas keeps from it.
func Announce(text string) { window.Call("announce", text) }
