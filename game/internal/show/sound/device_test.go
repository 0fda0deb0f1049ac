package sound

import (
	"testing"
	"time"
)

func TestEachSystemHasBuffersThatItsDriverCanUse(t *testing.T) {
	const ms, otosChoice = time.Millisecond, 0
	for system, want := range map[string]struct{ device, largestRead time.Duration }{
		"darwin":  {otosChoice, 2 * 32 * ms},
		"windows": {otosChoice, 50 * ms},
		"linux":   {30 * ms, 30 * ms},
	} {
		device, feed := buffers(system)
		if device != want.device {
			t.Errorf("on %s the device's buffer is %v, want %v", system, device, want.device)
		}
		if feed != want.largestRead {
			t.Errorf("on %s the feed holds %v, want %v: less leaves gaps, and more is only delay", system, feed, want.largestRead)
		}
	}
}
