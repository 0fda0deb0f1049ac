// Package browser is what the game asks of the web page that it runs in: the
// address, files in and out, the clipboard, locks, and turns of the event loop.
//
// Outside a page [InPage] is false, and the functions that every build has do
// nothing. Stored files need no call here: the page serves package os, in
// game/webpage/scripts/files.js.
package browser

import "runtime"

// InPage reports whether this is the build for a web page.
const InPage = runtime.GOOS == "js"
