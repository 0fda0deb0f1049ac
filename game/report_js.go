package game

import "backpaw/game/internal/browser"

func showMessageBox(text string) { browser.ShowFailure(text) }
