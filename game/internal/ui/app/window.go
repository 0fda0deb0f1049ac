package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/canvas/window"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/show/typeset"
)

// Run opens the window, and returns once the player has quit or ctx has ended
// and every room has said goodbye. Call it once, on the main goroutine.
func Run(ctx context.Context, options Options) error {
	if !browser.InPage { // which may not read them
		typeset.UseSystemFonts(options.Base.Folders.Cache)
	}
	speakers := sound.Open()
	defer speakers.Close()
	a := newApp(options.Base, speakers)
	defer a.close()

	if browser.InPage { // which may fill the screen only for a key or a click
		a.Settings.Display.Fullscreen = false
	}
	setUpWindow(a.Settings.Display.Fullscreen)
	loop := &loop{ctx: ctx, app: a, options: options, screen: window.New(), fullscreen: newFullscreen()}
	err := ebiten.RunGameWithOptions(loop, &ebiten.RunGameOptions{X11ClassName: "Backpaw", X11InstanceName: "backpaw"})
	loop.turn.Lock() // for good: the app is about to close
	if err != nil && loop.last.IsZero() {
		return cannotOpen(err)
	}
	return err
}

func cannotOpen(cause error) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		cause = errors.New("there is no display, as DISPLAY is not set")
	}
	return fmt.Errorf("can't open a window: %w; to run without one, add --headless", cause)
}

func setUpWindow(fullscreen bool) {
	width, height := canvas.Width, canvas.Height
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 && (w < width || h < height) {
			width = min(w, h*canvas.Width/canvas.Height) * 9 / 10
			height = width * canvas.Height / canvas.Width
		}
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(canvas.Width/4, canvas.Height/4, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle("Backpaw")
	ebiten.SetWindowIcon(icons())
	ebiten.SetFullscreen(fullscreen)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false) // every page covers it all
	ebiten.SetTPS(ebiten.SyncWithFPS)        // one Update for each Draw, at the display's rate
}
