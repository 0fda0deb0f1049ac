package browser

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"syscall/js"
)

// The limits of one drop or pick.
const (
	maxFiles      = 100
	maxTotalBytes = 32e6
)

// Offer is the files that the player dropped on the page, or picked, at one time.
type Offer struct{ list js.Value }

// File is one of them.
type File struct {
	Name    string
	Content []byte
}

var offered *Offer

func offer(list js.Value) {
	if list.Length() > 0 {
		offered = &Offer{window.Get("Array").Call("from", list)}
	}
}

var hearDrops = sync.OnceFunc(func() {
	listen("drop", func(event js.Value) {
		event.Call("stopPropagation") // Ebitengine would end the game over a file that it can't look into
		offer(event.Get("dataTransfer").Get("files"))
	})
})

// TakeOffer returns the newest offer since the last call, or nil.
func TakeOffer() *Offer {
	hearDrops()
	taken := offered
	offered = nil
	return taken
}

// Read loads the files, unless they are too many or too large.
func (o *Offer) Read() ([]File, error) {
	if o.list.Length() > maxFiles {
		return nil, fmt.Errorf("that is %d files, and the page takes %d at a time; bring fewer", o.list.Length(), maxFiles)
	}
	var files []File
	total := 0.0
	for i := range o.list.Length() {
		file := o.list.Index(i)
		name := file.Get("name").String()
		if total += file.Get("size").Float(); total > maxTotalBytes {
			return nil, fmt.Errorf("%s goes over the %.0f MB that the page takes at a time; bring fewer or smaller files", name, maxTotalBytes/1e6)
		}
		buffer, err := await(file.Call("arrayBuffer"))
		if err != nil {
			return nil, fmt.Errorf("the browser can't read %s; if it is a folder, bring the files that are in it", name)
		}
		content := make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(content, window.Get("Uint8Array").New(buffer))
		files = append(files, File{name, content})
	}
	return files, nil
}

var picker = sync.OnceValue(func() js.Value {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	input.Set("multiple", true)
	input.Set("hidden", true)
	input.Set("onchange", callback(func(js.Value) {
		offer(input.Get("files"))
		input.Set("value", "") // so that the same file can be picked again
	}))
	return document.Get("body").Call("appendChild", input)
})

// PickFiles opens the browser's file picker. What is picked comes from [TakeOffer].
func PickFiles(extensions ...string) error {
	if !HasGesture() {
		return errors.New("the browser opens its file picker only for a key or a click; use one of those")
	}
	picker().Set("accept", strings.Join(extensions, ","))
	picker().Call("click")
	return nil
}

// Download hands the player a file.
func Download(name string, content []byte) {
	const keptMilliseconds = 60_000 // for the browser to start on it
	data := window.Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(data, content)
	urls := window.Get("URL")
	// With no type, the browser would guess one, and add its extension to the name.
	address := urls.Call("createObjectURL", window.Get("Blob").New([]any{data}, object{"type": "application/octet-stream"}))
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL"), keptMilliseconds, address)
}
