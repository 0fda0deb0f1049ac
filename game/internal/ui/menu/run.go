// Package menu is the game's window and all of its screens.
//
// The window shows the top of a stack of pages, each a [widget.Screen]. One of
// them may be a visit to a [room.Room], which looks different in each of the
// room's phases. No match runs here: a page only copies pictures out of the
// room and sets its pads, so a slow or blocked window holds nobody up.
package menu

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/canvas/window"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/ui/controls"
)

// Options says how the window starts. With neither Open nor Replay, it starts
// at the title.
type Options struct {
	// Base is what every room starts from, its hooks and folders included.
	Base room.Options
	// Open makes the first room from Base, once there is a window to show it in.
	Open func(room.Options) *room.Room
	// Invite is what Open joins, if anything, for the list of recent ones.
	Invite string
	// Failed, if set, hears at once why Open's room failed. The window stays open.
	Failed func(error)
	// Once closes the window soon after that room's first match.
	Once bool
	// Replay opens in the viewer.
	Replay *replay.Replay
}

// Run opens the window, and returns once the player has quit or ctx has ended
// and every room has said goodbye. Call it once, on the main goroutine.
func Run(ctx context.Context, options Options) error {
	speakers := sound.Open()
	defer speakers.Close()
	a := newApp(options.Base, speakers)
	defer a.close()

	setUpWindow(a.settings.Display.Fullscreen)
	game := &game{ctx: ctx, app: a, options: options, screen: window.New(), fullscreen: a.settings.Display.Fullscreen}
	err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: "Backpaw", X11InstanceName: "backpaw"})
	if err != nil && game.last.IsZero() {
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

// game is all of the menu that Ebitengine sees.
type game struct {
	ctx     context.Context
	app     *app
	options Options
	screen  *window.Screen
	devices controls.Snapshot

	last       time.Time
	elapsed    time.Duration
	title      string
	fullscreen bool
	cursor     ebiten.CursorModeType
}

// Update implements ebiten.Game.
func (g *game) Update() error {
	now := time.Now()
	if g.last.IsZero() {
		g.app.start(g.options)
	} else {
		g.elapsed = now.Sub(g.last)
	}
	g.last = now
	if g.app.quitting || g.ctx.Err() != nil {
		return ebiten.Termination
	}
	g.devices.Poll()
	g.app.update(&g.devices, g.elapsed)
	if path, ok := droppedPath(ebiten.DroppedFiles()); ok {
		g.app.openFile(path)
	}
	g.updateWindow()
	return nil
}

func (g *game) updateWindow() {
	if title := g.app.Title(); title != g.title {
		g.title = title
		ebiten.SetWindowTitle("Backpaw - " + title)
	}
	if wanted := g.app.settings.Display.Fullscreen; wanted != g.fullscreen {
		g.fullscreen = wanted
		ebiten.SetFullscreen(wanted)
	}
	cursor := ebiten.CursorModeVisible
	if g.app.hidesPointer() {
		cursor = ebiten.CursorModeHidden
	}
	if cursor != g.cursor {
		g.cursor = cursor
		ebiten.SetCursorMode(cursor)
	}
}

// Draw implements ebiten.Game.
func (g *game) Draw(target *ebiten.Image) {
	g.screen.Draw(target, func(c canvas.Canvas) { g.app.ui.Frame(g.app, c, g.elapsed) })
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (g *game) DrawFinalScreen(final ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	g.screen.DrawFinalScreen(final, offscreen, fit)
}

// LayoutF implements ebiten.LayoutFer.
func (*game) LayoutF(width, height float64) (float64, float64) { return window.Layout(width, height) }

// Layout implements ebiten.Game, which prefers LayoutF.
func (*game) Layout(width, height int) (int, int) { return width, height }

// droppedPath returns the first of the files that were dropped on the window.
func droppedPath(dropped fs.FS) (string, bool) {
	if dropped == nil {
		return "", false
	}
	entries, _ := fs.ReadDir(dropped, ".")
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			return file.AbsPath(), true
		}
	}
	return "", false
}
