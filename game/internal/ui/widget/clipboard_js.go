package widget

import "backpaw/game/internal/browser"

type systemClipboard = browser.Clipboard

func clipboardAdvice() string {
	return " A page needs https and your permission to use it. Ctrl+V, or Cmd+V on a Mac, always pastes."
}
