//go:build browser

package browsertest

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) awaitCover(heading, wayOut string) {
	b.t.Helper()
	b.await(heading)
	if text := b.coverText(); !strings.Contains(text, heading) || !strings.Contains(text, wayOut) {
		b.t.Errorf("the page says %q; want %q", text, wayOut)
	}
}

func TestThePageIsWithinItsLimitAndCarriesItsNotices(t *testing.T) {
	t.Parallel()
	page := pageBytes(t)
	t.Logf("%d bytes", len(page))
	if len(page) > 10_000_000 || !bytes.Contains(page, []byte("======== github.com/hajimehoshi/ebiten/v2")) {
		t.Errorf("the page has %d bytes, or lacks Ebitengine's licence", len(page))
	}
}

func TestNoWebGLIsToldOf(t *testing.T) {
	t.Parallel()
	startChromium(t, chromedp.Flag("disable-3d-apis", true)).open(onDisk(t)).awaitCover("No WebGL", "graphics acceleration")
}

func TestWhatKeepsTheGameFromLoadingIsToldOf(t *testing.T) {
	t.Parallel()
	browser, page := startChromium(t), pageBytes(t)
	underWay, drop := context.WithCancel(t.Context())
	dropped := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", strconv.Itoa(len(page)))
		_, _ = w.Write(page[:len(page)/4])
		<-underWay.Done()
	}))
	defer dropped.Close()
	defer drop()
	stalled := browser.open(dropped.URL)
	stalled.until("progress to show", func() bool { return eval[bool](stalled, `document.querySelector("progress")?.value > 0.2`) })
	drop()
	damaged := bytes.Clone(page)
	copy(damaged[len(page)/100*3:], "a panda was here")

	for _, test := range []struct{ address, before, heading, wayOut string }{
		{onDisk(t), "delete globalThis.WebAssembly", "No WebAssembly", "Allow it"},
		{onDisk(t), "delete globalThis.DecompressionStream", "This browser is too old", "Update it"},
		{"file://" + writeFile(t, "cut.html", page[:len(page)/4]), "", "The page is cut short", "download it again"},
		{"file://" + writeFile(t, "damaged.html", damaged), "", "The page is damaged", "Download it again"},
	} {
		b := browser.newTab()
		b.beforeLoad(test.before)
		b.goTo(test.address)
		b.awaitCover(test.heading, test.wayOut)
		b.close()
	}

	b := browser.newTab()
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	run(b, chromedp.Navigate(onDisk(t)))
	if text := b.coverText(); !strings.Contains(text, "needs JavaScript") {
		t.Errorf("without JavaScript, the page says %q", text)
	}
	stalled.until("word of the dropped connection", func() bool { return strings.Contains(strings.ToLower(stalled.coverText()), "check your connection") })
}

func TestABadLinkStaysTextAndLeadsBackToTheTitle(t *testing.T) {
	t.Parallel()
	b := openPage(t, onDisk(t)+"#join=")
	b.awaitCover("Can't go on", "no invite after join=")
	const markup = "<img src=x id=planted>"
	b.goTo(onDisk(t) + "#join=" + markup + "&bot") // only the fragment changes
	b.await("Can't join")
	b.awaitCover("Can't go on", "nvite")
	run(b, chromedp.Click(chromedp.ID("to-title")))
	b.await("Title")

	b.drop(writeFile(t, markup+".paw", nil), record(t, t.TempDir(), "escape", "--ticks", "20"))
	b.awaitNotice(markup)
	eval[bool](b, `document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(), true`)
	b.awaitCover("The picture was lost", "try again")
	eval[bool](b, "stopped = false, showStop('Markup', "+strconv.Quote(markup)+"), true")
	if b.awaitCover("Markup", markup); eval[bool](b, `!!document.getElementById("planted")`) || b.fragment() != "" {
		t.Error("text has become markup, or the link has stayed in the address")
	}
}

func TestAPanicIsToldOfAndLeadsBack(t *testing.T) {
	t.Parallel()
	b := openPage(t, onDisk(t))
	b.await("Title")
	eval[bool](b, `fs.stat = (path, answer) => answer({code: "one at which Go panics"}), true`)
	b.hold(kb.Enter)
	b.awaitCover("The game has crashed", "Try again")
	b.awaitLine("panic")
	run(b, chromedp.KeyEvent(kb.Enter))
	b.await("Loading", "Title")
}
