package shell

import (
	"errors"

	"backpaw/game/internal/browser"
)

// ExplainNoHosting is what Host does in a web page.
func (s *Shell) ExplainNoHosting() {
	s.ShowProblem("A page can't host", errors.New("a browser can't take connections, so only the downloaded Backpaw can host. "+
		"Have one of you host there, with Browsers switched on, and send the web invite. Then open that link, or choose Join and paste it"), nil)
}

// PickFiles opens a web page's file picker. What is picked arrives as if it were dropped.
func (s *Shell) PickFiles(extensions ...string) { s.Warn(browser.PickFiles(extensions...)) }
