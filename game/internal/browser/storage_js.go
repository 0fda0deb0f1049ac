package browser

// StorageBlocked reports whether the browser lets the page keep nothing, so that its files last only as long as the tab.
func StorageBlocked() bool { return window.Get("fs").Get("inMemory").Truthy() }
