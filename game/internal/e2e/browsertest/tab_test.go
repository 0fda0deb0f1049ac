//go:build browser

package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is long, since a test that passes never waits it out.
const patience = 90 * time.Second

// The picture is drawn in software, so it is small.
const viewWidth, viewHeight = 320, 180

// tab has a window of its own, so that several can show at once.
type tab struct {
	t       *testing.T
	ctx     context.Context
	browser *chromium
	close   func()

	mutex     sync.Mutex
	lines     []string
	requested []string
}

// newTab opens an empty one. If the test fails, its console is logged.
func (c *chromium) newTab() *tab {
	c.t.Helper()
	ctx, cancel := chromedp.NewContext(c.ctx)
	b := &tab{t: c.t, ctx: ctx, browser: c, close: cancel}
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	go func() {
		for message, err := range messages {
			if err == nil {
				b.note(&b.lines, strings.Split(message.Text, "\n")...)
			}
		}
	}()
	go func() {
		for request, err := range requests {
			if err == nil {
				b.note(&b.requested, request.Request.URL)
			}
		}
	}()
	c.t.Cleanup(func() {
		if c.t.Failed() {
			c.t.Logf("the console:\n%s", strings.Join(b.console(), "\n"))
		}
		cancel()
	})
	b.resize(viewWidth, viewHeight)
	b.beforeLoad(countFrames)
	return b
}

func (b *tab) note(list *[]string, texts ...string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	*list = append(*list, texts...)
}

// console returns every line so far, across reloads.
func (b *tab) console() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.lines)
}

// requests returns every address that the tab has asked for.
func (b *tab) requests() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.requested)
}

func try[T any](b *tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := try(b, action)
	must(b.t, err)
	return result
}

// call sends a command of the DevTools protocol.
func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return run(b, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// eval returns the value of some JavaScript, or of the promise that it makes.
func eval[T any](b *tab, script string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (b *tab) resize(width, height int64) {
	b.t.Helper()
	run(b, chromedp.EmulateViewport(width, height))
}

// beforeLoad has a script run ahead of the page's own, at each load.
func (b *tab) beforeLoad(script string) {
	b.t.Helper()
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// goTo is what entering an address does. It doesn't wait for the load.
func (b *tab) goTo(address string) {
	b.t.Helper()
	if failure := call(b, page.Navigate, page.NavigateParams{URL: address}).ErrorText; failure != "" {
		b.t.Fatalf("can't open %s: %s", address, failure)
	}
}

// reload returns once the old page is gone.
func (b *tab) reload() {
	b.t.Helper()
	run(b, chromedp.Reload())
}

// until waits for a condition.
func (b *tab) until(what string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited %v for %s; the screen is %q", patience, what, b.screen())
		}
	}
}

// screen names what shows, or is "" between two pages.
func (b *tab) screen() string {
	title, _ := try(b, chromedp.Evaluate[string]("document.title"))
	return strings.TrimPrefix(title, "Backpaw - ")
}

// await waits for one of some screens.
func (b *tab) await(screens ...string) {
	b.t.Helper()
	b.until("the screen "+strings.Join(screens, " or "), func() bool { return slices.Contains(screens, b.screen()) })
}

// awaitLine returns the first line of the console that has some text in it.
func (b *tab) awaitLine(text string) (line string) {
	b.t.Helper()
	b.until("a line with "+text, func() bool {
		lines := b.console()
		i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
		if i >= 0 {
			line = lines[i]
		}
		return i >= 0
	})
	return line
}

// fragment returns the address from its # on.
func (b *tab) fragment() string {
	b.t.Helper()
	return eval[string](b, "location.hash")
}

// coverText returns what the page says in place of the game.
func (b *tab) coverText() string {
	b.t.Helper()
	return eval[string](b, `document.getElementById("cover").innerText`)
}

// hide minimises the window: frames stop, and timers slow down.
func (b *tab) hide() {
	b.t.Helper()
	b.setWindow(browser.WindowStateMinimized)
	b.until("the tab to hide", func() bool { return eval[bool](b, "document.hidden") })
}

func (b *tab) show() {
	b.t.Helper()
	b.setWindow(browser.WindowStateNormal)
	b.until("the tab to show", func() bool { return !eval[bool](b, "document.hidden") })
}

func (b *tab) setWindow(state browser.WindowState) {
	b.t.Helper()
	window := call(b, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}).WindowID
	call(b, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: state}})
}

// screenshot writes a PNG, which go test -artifacts keeps, and returns it.
func (b *tab) screenshot(name string) []byte {
	b.t.Helper()
	picture := run(b, chromedp.CaptureScreenshot())
	must(b.t, os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), picture, 0o644))
	return picture
}

// awaitNotice waits until the game has lately told of something.
func (b *tab) awaitNotice(text string) {
	b.t.Helper()
	b.until("a notice with "+text, func() bool {
		return strings.Contains(eval[string](b, `document.getElementById("notices").textContent`), text)
	})
}
