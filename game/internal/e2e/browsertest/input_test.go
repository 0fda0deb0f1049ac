//go:build browser

package browsertest

import (
	"os"
	"path/filepath"
	"strconv"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"backpaw/game/internal/show/canvas"
)

// countFrames goes by the request for the next frame, with which the game ends each. The
// browser's own frames won't do: they go on while one of the game's waits for storage.
// It also spaces them, since a tab that draws in software would take every processor.
const countFrames = `{
	const request = requestAnimationFrame;
	globalThis.framesEnded = 0;
	globalThis.requestAnimationFrame = (next) => (framesEnded++, setTimeout(request, 30, next));
}`

// frames waits until the game has ended so many more, or has stopped. The tab must show.
func (b *tab) frames(count int) {
	b.t.Helper()
	eval[bool](b, `new Promise((done) => {
		const last = framesEnded + `+strconv.Itoa(count)+`;
		const look = () => framesEnded >= last || stopped ? done(true) : setTimeout(look, 4);
		look();
	})`)
}

// A key is a character, or one of package kb's names.
func (b *tab) sendKey(kind input.DispatchKeyEventType, name string, modifiers kb.Modifier) {
	b.t.Helper()
	key := kb.Keys[[]rune(name)[0]]
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: kind, Key: key.Key, Code: key.Code, WindowsVirtualKeyCode: key.Windows, Modifiers: int64(modifiers),
	})
}

func (b *tab) hold(key string) {
	b.t.Helper()
	b.sendKey("keyDown", key, 0)
}

func (b *tab) release(key string) {
	b.t.Helper()
	b.sendKey("keyUp", key, 0)
}

// press strikes keys one after another, each in a frame of its own.
func (b *tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.hold(key)
		b.release(key)
		b.frames(2)
	}
}

// pressControl strikes a key with Ctrl held.
func (b *tab) pressControl(key string) {
	b.t.Helper()
	b.sendKey("keyDown", kb.Control, kb.ModifierCtrl)
	b.sendKey("keyDown", key, kb.ModifierCtrl)
	b.frames(2)
	b.sendKey("keyUp", key, kb.ModifierCtrl)
	b.release(kb.Control)
	b.frames(2)
}

// paste puts text on the clipboard, as another program would, and presses Ctrl+V.
func (b *tab) paste(text string) {
	b.t.Helper()
	b.press(kb.Shift) // a page may copy only after a key
	eval[bool](b, `addEventListener("copy", (event) => { event.clipboardData.setData("text/plain", `+strconv.Quote(text)+`); event.preventDefault() }, {once: true});
		document.execCommand("copy")`)
	b.pressControl("v")
}

// click takes a place on the game's stage of 1280 by 720.
func (b *tab) click(x, y float64) {
	b.t.Helper()
	scale := eval[float64](b, "innerWidth") / canvas.Width
	run(b, chromedp.MouseEvent("mouseMoved", x*scale, y*scale))
	b.frames(2)
	run(b, chromedp.MouseClickXY(x*scale, y*scale))
	b.frames(2)
}

// drop drags files onto the page.
func (b *tab) drop(paths ...string) {
	b.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: data})
	}
}

// download waits for a file whose name fits a pattern, and returns its content.
func (b *tab) download(pattern string) (content []byte) {
	b.t.Helper()
	b.until("the download of "+pattern, func() bool {
		if paths, _ := filepath.Glob(filepath.Join(b.browser.downloads, pattern)); len(paths) > 0 {
			content, _ = os.ReadFile(paths[0]) // the name is claimed with an empty file
		}
		return len(content) > 0
	})
	return content
}
