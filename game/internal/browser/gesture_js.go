package browser

// HasGesture reports whether a key or a click has just come, without which a browser
// opens no file picker and doesn't fill the screen. A pad's button may not count.
func HasGesture() bool {
	activation := navigator.Get("userActivation")
	return !activation.Truthy() || activation.Get("isActive").Bool() // an older browser doesn't tell
}
