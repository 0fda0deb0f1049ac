//go:build browser

package browsertest

import (
	"bytes"
	"encoding/json"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// hearSound notes the loudest sample that goes to the AudioWorklet.
const hearSound = `{
	const post = MessagePort.prototype.postMessage;
	globalThis.loudest = 0;
	MessagePort.prototype.postMessage = function (data, ...rest) {
		if (data instanceof Float32Array) loudest = Math.max(loudest, ...data);
		return post.call(this, data, ...rest);
	};
}`

// plugPad stands in for hardware, behind the Gamepad API.
const plugPad = `{
	globalThis.pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array(17).fill({pressed: false, value: 0})};
	navigator.getGamepads = () => [pad];
	true
}`

// outcome is part of a match's result.
type outcome struct {
	Won bool `json:"won"`
}

func (b *tab) outcomes() (all []outcome) {
	for _, line := range b.console() {
		var result outcome
		if strings.Contains(line, `"checksum"`) && json.Unmarshal([]byte(line), &result) == nil {
			all = append(all, result)
		}
	}
	return all
}

func (b *tab) hasWon() bool {
	return slices.ContainsFunc(b.outcomes(), func(result outcome) bool { return result.Won })
}

// holdTheDoor makes one try at the first stage: stand on the plate by the left wall, rewind,
// and run while the echo stands. The match goes by the clock, so these times are play, not waits.
func (b *tab) holdTheDoor() {
	for _, move := range []struct {
		key  string
		time time.Duration
	}{{"a", 5500 * time.Millisecond}, {"l", 4 * time.Second}, {"d", 8 * time.Second}} {
		b.hold(move.key)
		for end := time.Now().Add(move.time); time.Now().Before(end) && !b.hasWon(); {
			time.Sleep(20 * time.Millisecond)
		}
		b.release(move.key)
	}
}

func TestKeysGoThroughAStageAndAReloadKeepsIt(t *testing.T) {
	t.Parallel()
	b := startChromium(t).newTab()
	b.beforeLoad(hearSound)
	b.goTo(onDisk(t))
	b.await("Title")
	b.until("Quest to be drawn in gold", func() bool {
		picture, err := png.Decode(bytes.NewReader(b.screenshot("title")))
		must(t, err)
		red, _, blue, _ := picture.At(viewWidth*100/1280, viewHeight*275/720).RGBA()
		return red > 0xe000 && blue < 0x9000
	})
	b.press(kb.Enter)
	b.await("Opening")
	b.press(kb.Escape)
	b.await("Quest")
	b.until("the music", func() bool { return eval[float64](b, "loudest") > 0.01 })
	b.press(kb.Enter)
	b.until("a win", func() bool {
		b.await("Match")
		if b.holdTheDoor(); !b.hasWon() { // a busy machine has spoilt the timing
			b.press("r")
		}
		return b.hasWon()
	})
	b.until("the medal to be kept", func() bool { return strings.Contains(b.storedText("/quest.toml"), "hold-the-door") })

	b.reload()
	b.await("Title")
	b.press(kb.Enter)
	b.await("Quest") // with no opening, and at the next stage
	b.press(kb.Enter)
	b.await("Match")
	if replays := b.storedNames("/replays"); !slices.ContainsFunc(replays, func(name string) bool { return strings.HasSuffix(name, "picnic.paw") }) {
		t.Errorf("the second stage isn't the one in play: the replays are %q", replays)
	}
	for _, address := range b.requests() {
		if address != onDisk(t) && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") {
			t.Errorf("the page asked for %s", address)
		}
	}
}

func TestHidingPausesAndAReloadInMidMatchKeepsTheReplay(t *testing.T) {
	t.Parallel()
	site := onHTTPS(t)
	b := openPage(t, site.address)
	b.choose("Tutorial")
	b.await("Match")
	path := "/replays/" + b.storedNames("/replays")[0]
	header := b.storedText(path)
	b.until("a second of the replay", func() bool { return b.storedText(path) != header })
	b.hide()
	b.await("Menu")
	b.show()
	b.press(kb.Escape)
	b.await("Match")

	b.press(kb.F11)
	b.until("full screen", func() bool { return eval[bool](b, "!!document.fullscreenElement") })
	b.frames(2)
	eval[bool](b, "document.exitFullscreen().then(() => true)") // as Escape does
	b.await("Menu")

	b.reload()
	b.choose("Replays")
	b.await("Replays")
	b.press(kb.Enter)
	b.await("Replay")
	if asked := slices.Compact(site.requests()); !slices.Equal(asked, []string{sitePath}) {
		t.Errorf("the site was asked for %q", asked)
	}
}

func TestThePageLeavesTheBrowserItsOwnWays(t *testing.T) {
	t.Parallel()
	b := openPage(t, onDisk(t))
	b.await("Title")
	eval[bool](b, `globalThis.struck = []; addEventListener("keydown", (event) => struck.push(event), true); true`)
	b.press(kb.F6, kb.ArrowDown)
	b.pressControl("l")
	if kept := eval[[]string](b, `struck.filter((event) => !event.defaultPrevented).map((event) => event.key)`); !slices.Equal(kept, []string{"F6", "l"}) {
		t.Errorf("the browser got the keys %q", kept)
	}

	eval[bool](b, plugPad)
	b.awaitNotice("Test pad is ready")
	eval[bool](b, "pad.buttons[0] = {pressed: true, value: 1}, true") // on Host, to which the arrow led
	b.await("A page can't host")
	b.press(kb.Escape)
	b.await("Title")
	b.press(kb.F11)
	b.until("full screen", func() bool { return eval[bool](b, "!!document.fullscreenElement") })
	if settings := b.storedText("/settings.toml"); !strings.Contains(settings, "fullscreen = true") {
		t.Errorf("the settings are:\n%s", settings)
	}
	b.reload()
	b.await("Title")
	b.frames(3)
	b.press(kb.F11) // which would leave it, had the saved setting held
	b.until("full screen again", func() bool { return eval[bool](b, "!!document.fullscreenElement") })
}
