package app

import (
	"testing"
	"time"
)

func TestTheFullscreenSettingIsTheWindowsTrueState(t *testing.T) {
	var window, asked, setting bool
	f := fullscreen{is: func() bool { return window }, set: func(full bool) { asked = full }}
	run := func(duration time.Duration) (changed bool) {
		const frame = 100 * time.Millisecond
		for range duration / frame {
			changed = f.match(&setting, frame) || changed
		}
		return changed
	}
	if window = true; !run(time.Second) || !setting {
		t.Error("the setting ignores the green button")
	}
	if setting, asked = false, true; run(time.Second) || asked || setting {
		t.Error("F11 is undone while the window is still switching")
	}
	if !run(time.Second) || !setting {
		t.Error("the setting drifts when the window ignores a request")
	}
}
