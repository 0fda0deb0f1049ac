package app

import (
	"context"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/canvas/window"
	"backpaw/game/internal/ui/controls"
)

// loop is all of the game that Ebitengine sees.
type loop struct {
	ctx     context.Context
	app     *app
	options Options
	screen  *window.Screen
	devices controls.Snapshot

	turn sync.Mutex // at the app: a hidden tab's goroutine takes turns with the frames

	last       time.Time
	elapsed    time.Duration
	title      string
	fullscreen fullscreen
	cursor     ebiten.CursorModeType
	tab        tab
}

// Update implements ebiten.Game.
func (l *loop) Update() error {
	l.turn.Lock()
	defer l.turn.Unlock()
	if l.last.IsZero() {
		l.last = time.Now()
		l.app.start(l.options)
		l.tab.open(l)
	} else {
		l.measureFrame()
	}
	if l.app.Quitting || l.ctx.Err() != nil {
		return ebiten.Termination
	}
	l.devices.Poll()
	l.app.update(&l.devices, l.elapsed)
	if path, ok := droppedPath(ebiten.DroppedFiles()); ok {
		l.app.openFile(path)
	}
	l.updateWindow()
	return nil
}

func (l *loop) measureFrame() {
	now := time.Now()
	l.elapsed, l.last = now.Sub(l.last), now
}

func (l *loop) updateWindow() {
	l.tab.update(l.app)
	if title := l.app.Title(); title != l.title {
		l.title = title
		l.tab.setTitle("Backpaw - " + title)
	}
	if l.fullscreen.match(&l.app.Settings.Display.Fullscreen, l.elapsed) {
		l.app.SaveSettings()
	}
	cursor := ebiten.CursorModeVisible
	if l.app.hidesPointer() {
		cursor = ebiten.CursorModeHidden
	}
	if cursor != l.cursor {
		l.cursor = cursor
		ebiten.SetCursorMode(cursor)
	}
}

// Draw implements ebiten.Game.
func (l *loop) Draw(target *ebiten.Image) {
	l.turn.Lock()
	defer l.turn.Unlock()
	l.screen.Draw(target, func(c canvas.Canvas) { l.app.UI.Frame(l.app, c, l.elapsed) })
}

// LayoutF implements ebiten.LayoutFer.
func (*loop) LayoutF(width, height float64) (float64, float64) { return window.Layout(width, height) }

// Layout implements ebiten.Game, which prefers LayoutF.
func (*loop) Layout(width, height int) (int, int) { return width, height }
