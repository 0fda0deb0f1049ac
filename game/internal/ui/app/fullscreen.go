package app

import "time"

const (
	switchTime = 1500 * time.Millisecond // longer than any system takes to enter or leave full screen
	checkTime  = 250 * time.Millisecond  // between looks at the window, as each may wait for the X server
)

// fullscreen keeps a setting and the window the same. Either may change: macOS
// and X11's window managers have their own ways to switch, and macOS ignores a
// request that comes in mid-switch.
type fullscreen struct {
	is  func() bool
	set func(bool)

	asked   bool
	waiting time.Duration // until the next look at the window
}

// match makes the window follow the setting, or else the setting the window. It
// reports whether it changed the setting.
func (f *fullscreen) match(setting *bool, elapsed time.Duration) bool {
	if *setting != f.asked {
		f.asked, f.waiting = *setting, switchTime
		f.set(f.asked)
		return false
	}
	if f.waiting -= elapsed; f.waiting > 0 {
		return false
	}
	if f.waiting = checkTime; f.is() == f.asked {
		return false
	}
	f.asked = !f.asked
	f.set(f.asked) // Ebitengine may not have noticed
	*setting = f.asked
	return true
}
