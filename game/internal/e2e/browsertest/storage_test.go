//go:build browser

package browsertest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTwoTabsLoseNothingOfEachOthers(t *testing.T) {
	t.Parallel()
	browser := startChromium(t)
	first, second := browser.open(onDisk(t)), browser.open(onDisk(t))
	first.await("Title")
	second.await("Title")
	second.hide()
	first.rename("Mei")

	// While the first holds the lock, the second may not save.
	eval[bool](first, `new Promise((held) => navigator.locks.request("backpaw/settings.toml", () => new Promise((free) => { globalThis.free = free; held(true) })))`)
	first.hide()
	second.show()
	second.hold(kb.F11)
	second.until("the second to wait", func() bool {
		return eval[int](first, `navigator.locks.query().then((locks) => locks.pending.length)`) == 1
	})
	eval[bool](first, "free(), true")
	second.until("its setting", func() bool { return strings.Contains(second.storedText("/settings.toml"), "fullscreen = true") })
	if settings := second.storedText("/settings.toml"); !strings.Contains(settings, "'Mei'") {
		t.Errorf("the first tab's name is lost:\n%s", settings)
	}
}

func TestPlainHTTPPlaysAndSaves(t *testing.T) {
	t.Parallel()
	b := openPage(t, onPlainHTTP(t).address)
	b.rename("Bo")
	if eval[bool](b, "isSecureContext") {
		t.Fatal("the browser trusts this site")
	}
	if settings := b.storedText("/settings.toml"); !strings.Contains(settings, "'Bo'") {
		t.Errorf("the settings are:\n%s", settings)
	}
	b.choose("Join")
	b.click(878, 620) // Paste
	b.awaitNotice("Ctrl+V")
	b.press(kb.Escape)
	b.choose("Tutorial")
	b.await("Match")
}

func TestBlockedStorageIsToldOfAndTheGamePlays(t *testing.T) {
	t.Parallel()
	// As in the browser's settings: "Don't allow sites to save data".
	profile, err := newProfile()
	must(t, err)
	must(t, os.Mkdir(filepath.Join(profile, "Default"), 0o755))
	must(t, os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(`{"profile":{"default_content_setting_values":{"cookies":2}}}`), 0o644))
	b := startChromium(t, chromedp.UserDataDir(profile)).open(onHTTPS(t).address)
	b.await("Title")
	b.awaitNotice("allow this site to save data")
	b.rename("Bo")
	b.choose("Tutorial")
	b.await("Match")
	if !strings.Contains(b.storedText("/settings.toml"), "'Bo'") || len(b.storedNames("/replays")) != 1 {
		t.Error("not even the tab keeps the settings and the replay")
	}
}

func TestFullStorageIsToldOfAndTheGamePlays(t *testing.T) {
	t.Parallel()
	site := onHTTPS(t)
	b := startChromium(t).newTab()
	// Chromium asks for room only now and then, so this must come before the first write.
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: site.origin, QuotaSize: new(20e3)})
	b.goTo(site.address)
	b.await("Title")
	b.drop(writeFile(t, "tiles.tsx", noise(1<<20)), record(t, t.TempDir(), "escape", "--ticks", "20"))
	b.await("Replay")
	b.awaitNotice("storage is full; delete some replays")
	b.press(kb.Escape)
	b.choose("Tutorial")
	b.await("Match")
}

// noise can't be compressed.
func noise(length int) []byte {
	data := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}
