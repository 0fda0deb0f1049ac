// Command webpage builds the game as one HTML file, which works from a disk or
// from any static site. Run it inside the repository:
//
//	go run ./game/webpage --out backpaw.html
//
// The program in the page is ./page. Around it are page.html and ./scripts.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"backpaw/game/internal/store"
)

func main() {
	var flags struct {
		Out string `default:"backpaw.html" placeholder:"FILE" help:"Where the page goes; by default backpaw.html. It replaces a file that is there."`
	}
	kong.Parse(&flags, kong.Name("webpage"), kong.Description("Builds Backpaw as one web page."))
	if err := build(flags.Out); err != nil {
		fmt.Fprintln(os.Stderr, "webpage:", err)
		os.Exit(1)
	}
}

func build(path string) error {
	made, err := compile()
	if err != nil {
		return err
	}
	page, err := assemble(made)
	if err != nil {
		return err
	}
	if err := store.Write(path, store.Replace|store.MakeFolder, store.Bytes(page)); err != nil {
		return fmt.Errorf("can't write %s: %w", path, err)
	}
	fmt.Printf("%s has %d bytes, of at most %d.\n", path, len(page), maxPageBytes)
	return nil
}
