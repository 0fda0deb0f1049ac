package app

import "time"

// switchTime is longer than any system takes to enter or leave full screen.
const switchTime = 1500 * time.Millisecond

// fullscreen keeps a setting and the window the same. Either may change: macOS
// has a button of its own for it, and ignores a request that comes in mid-switch.
type fullscreen struct {
	is  func() bool
	set func(bool)

	asked   bool
	waiting time.Duration // for the window to obey
}

// match makes the window follow the setting, or else the setting the window. It
// reports whether it changed the setting.
func (f *fullscreen) match(setting *bool, elapsed time.Duration) bool {
	if *setting != f.asked {
		f.asked, f.waiting = *setting, switchTime
		f.set(f.asked)
		return false
	}
	if f.waiting -= elapsed; f.waiting > 0 || f.is() == f.asked {
		return false
	}
	f.asked = !f.asked
	*setting = f.asked
	return true
}
