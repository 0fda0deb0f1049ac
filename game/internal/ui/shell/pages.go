package shell

import (
	"slices"
	"time"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/ui/widget"
)

// Page is a screen on the stack.
type Page struct {
	widget.Screen
	OwnBackground bool
	OnClose       func()
}

// Top returns the page that shows.
func (s *Shell) Top() Page { return s.pages[len(s.pages)-1] }

// Push opens a page.
func (s *Shell) Push(p Page) { s.pages, s.pageAge = append(s.pages, p), 0 }

// Pop closes the page on top.
func (s *Shell) Pop() { s.PopTo(len(s.pages) - 1) }

// PopTo closes pages until count are left.
func (s *Shell) PopTo(count int) {
	for len(s.pages) > count {
		closed := s.Top()
		s.pages, s.pageAge = slices.Delete(s.pages, len(s.pages)-1, len(s.pages)), 0
		if closed.OnClose != nil {
			closed.OnClose()
		}
	}
}

// DepthOf returns how many pages lie beneath a screen, or -1 if it has closed.
func (s *Shell) DepthOf(screen widget.Screen) int {
	return slices.IndexFunc(s.pages, func(p Page) bool { return p.Screen == screen })
}

// Title implements widget.Screen.
func (s *Shell) Title() string { return s.Top().Title() }

// Show implements widget.Screen, by showing the page on top.
func (s *Shell) Show(ui *widget.UI, c canvas.Canvas) {
	const arrival = 140 * time.Millisecond
	top := s.Top()
	s.pageAge += ui.Elapsed
	if !top.OwnBackground {
		s.ShowBackground(c)
		c = c.Fade(canvas.Clamp(float64(s.pageAge) / float64(arrival)))
	}
	top.Show(ui, c)
}

// ShowDimmed shows a page that lies beneath a dialog, and so gets no input.
func (s *Shell) ShowDimmed(beneath Page, c canvas.Canvas) {
	nav := s.UI.Nav
	s.UI.Ignore()
	if !beneath.OwnBackground {
		s.ShowBackground(c)
	}
	beneath.Show(s.UI, c)
	s.UI.Nav = nav
	c.Box(c.Bounds(), 0, canvas.Ink.Alpha(0.6))
}

// ShowBackground draws the menus' scenery, and plays their music.
func (s *Shell) ShowBackground(c canvas.Canvas) {
	if !s.InMatch {
		s.Sound.SetMusic(sound.MenuMusic)
	}
	s.backdrop.draw(c, s.UI.Elapsed, s.ViewOptions(), len(s.pages) == 1)
}
