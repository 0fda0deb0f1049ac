package browser

// Fragment returns the address from its # on.
func Fragment() string { return window.Get("location").Get("hash").String() }

// ShowLink puts a link in the address, so that a reload follows it. It adds nothing to the history.
func ShowLink(link Link) {
	address := window.Get("URL").New(window.Get("location").Get("href"))
	address.Set("hash", link.Fragment())
	window.Get("history").Call("replaceState", nil, "", address)
}
