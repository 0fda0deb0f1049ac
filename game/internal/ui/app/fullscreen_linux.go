package app

import (
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/ui/x11"
)

const windowState, fullscreenState = "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"

// managedWindow is the game's window as X11's window manager sees it. That has
// keys of its own for full screen, and Ebitengine doesn't notice them.
type managedWindow struct {
	id      x11.Window // 0 until it is found
	trusted bool       // the manager has been seen to report full screen
}

func newFullscreen() fullscreen {
	w := new(managedWindow)
	return fullscreen{is: w.isFullscreen, set: w.setFullscreen}
}

func (w *managedWindow) isFullscreen() bool {
	x := x11.Open()
	if x != nil && w.id == 0 {
		w.id = ownWindow(x)
	}
	full := w.id != 0 && slices.Contains(x.Property(w.id, windowState), uint(x.Atom(fullscreenState)))
	if w.trusted = w.trusted || full; !w.trusted {
		return ebiten.IsFullscreen()
	}
	return full
}

func (w *managedWindow) setFullscreen(full bool) {
	// What the manager began, it must end: only it knows the size to go back to.
	if ebiten.IsFullscreen() || !w.isFullscreen() {
		ebiten.SetFullscreen(full)
	} else if !full {
		const remove = 0
		x := x11.Open()
		x.AskManager(w.id, windowState, remove, uint(x.Atom(fullscreenState)))
	}
}

// ownWindow returns this process's window, or 0 if no manager lists it.
func ownWindow(x *x11.Display) x11.Window {
	for _, id := range x.Property(x.Root, "_NET_CLIENT_LIST") {
		if slices.Contains(x.Property(x11.Window(id), "_NET_WM_PID"), uint(os.Getpid())) {
			return x11.Window(id)
		}
	}
	return 0
}
