//go:build browser

package browsertest

import (
	"fmt"
	"strconv"
)

// fsCall is a script that asks the page's file system, as Go's package os does.
const fsCall = `((name, ...args) => new Promise((done, fail) => fs[name](...args, (error, result) => error ? fail(error) : done(result))))`

// storedNames lists a folder in the browser's storage.
func (b *tab) storedNames(folder string) []string {
	b.t.Helper()
	return eval[[]string](b, fsCall+`("readdir", `+strconv.Quote(folder)+`)`)
}

// storedText returns a small file from there, or "".
func (b *tab) storedText(path string) string {
	b.t.Helper()
	return eval[string](b, fmt.Sprintf(`(async (call) => {
		const file = await call("open", %q, 0, 0), data = new Uint8Array(1 << 16);
		return new TextDecoder().decode(data.subarray(0, await call("read", file, data, 0, data.length, null)));
	})(%s).catch(() => "")`, path, fsCall))
}
