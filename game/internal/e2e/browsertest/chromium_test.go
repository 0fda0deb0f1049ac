//go:build browser

package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"backpaw/game/internal/e2e/testbed"
)

// chromium is a browser with a fresh profile, which ends with its test.
type chromium struct {
	t         *testing.T
	ctx       context.Context
	downloads string
}

// newProfile is no t.TempDir, which fails a test if one of the browser's processes is slow to let go.
func newProfile() (string, error) { return os.MkdirTemp(filepath.Dir(testbed.Game), "profile") }

func startChromium(t *testing.T, extra ...chromedp.ExecAllocatorOption) *chromium {
	t.Helper()
	testbed.Need(t, "chromium")
	profile, err := newProfile()
	must(t, err)
	c := &chromium{t: t, downloads: filepath.Join(profile, "downloads")}

	// The defaults would keep a hidden tab running at full speed, as no player's browser does.
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"), chromedp.UserDataDir(profile), chromedp.IgnoreCertErrors, chromedp.StartTimeout(patience),
		chromedp.Flag("disable-background-timer-throttling", false),
		chromedp.Flag("disable-backgrounding-occluded-windows", false),
		chromedp.Flag("disable-renderer-backgrounding", false),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::1"),
		chromedp.Flag("no-sandbox", os.Getuid() == 0),
		chromedp.Flag("mute-audio", true),
		chromedp.Flag("use-gl", "angle"), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
	}, extra)
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	c.ctx = ctx
	must(t, chromedp.Do(ctx))
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: c.downloads})
	must(t, err)
	return c
}

// open starts to load an address in a new tab.
func (c *chromium) open(address string) *tab {
	c.t.Helper()
	tab := c.newTab()
	tab.goTo(address)
	return tab
}

// openPage starts a browser for one tab.
func openPage(t *testing.T, address string) *tab {
	t.Helper()
	return startChromium(t).open(address)
}
