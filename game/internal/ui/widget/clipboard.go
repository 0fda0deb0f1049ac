package widget

// Clipboard holds text that passes between programs. Its methods may be slow.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// Copy puts text on the clipboard and tells the player, calling it what.
func (ui *UI) Copy(what, text string) {
	ui.Later(func() func() {
		if ui.Clipboard.Write(text) != nil {
			return func() { ui.Warn("Can't reach the clipboard." + clipboardAdvice()) }
		}
		return func() { ui.Tell("Copied the " + what + ".") }
	})
}

// paste hands the clipboard's text to use, in a later frame.
func (ui *UI) paste(use func(string)) {
	ui.Later(func() func() {
		text, err := ui.Clipboard.Read()
		if err != nil || text == "" {
			return func() { ui.Warn("There is no text to paste." + clipboardAdvice()) }
		}
		return func() { use(text) }
	})
}
