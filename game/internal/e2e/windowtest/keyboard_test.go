//go:build linux

package windowtest

import (
	"os/exec"
	"testing"

	"backpaw/game/internal/e2e/testbed"
)

func TestMenusFollowAnEscapeThatIsSwappedWithCapsLock(t *testing.T) {
	const escapePlace, capsLockPlace = "09", "66" // key codes; a lone 9 would be the digit
	testbed.Need(t, "setxkbmap")
	d := newDesk(t)
	if out, err := exec.Command("setxkbmap", "-display", d.display, "us", "-option", "caps:swapescape").CombinedOutput(); err != nil {
		t.Fatalf("setxkbmap: %v\n%s", err, out)
	}
	launch(t, d.display)
	d.expect("Title")
	d.press("Right", "Return")
	d.expect("Play")
	d.press(capsLockPlace)
	d.expect("Title")

	d.press("Return")
	d.expect("Play")
	d.press(escapePlace) // had it gone back, Return would only open Play again
	d.xdotool("sleep", "0.3", "key", "Return")
	d.expect("Match")
}
