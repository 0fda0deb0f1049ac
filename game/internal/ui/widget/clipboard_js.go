package widget

import "backpaw/game/internal/browser"

type systemClipboard = browser.Clipboard

func clipboardAdvice() string {
	return " The browser may have held it back. Ctrl+V, or Cmd+V on a Mac, always pastes."
}
