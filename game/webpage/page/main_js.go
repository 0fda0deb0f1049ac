// Command page is the game as it runs in backpaw.html, which game/webpage builds.
// A match's result goes to the browser's console, as the line that --json prints.
package main

import (
	"context"
	"os"

	"backpaw/game"
	"backpaw/game/internal/browser"
)

func main() {
	if err := run(); err != nil {
		game.Report(game.Options{}, err) // with no Stderr, on the page
	} else {
		browser.ShowEnd()
	}
	select {} // the page's listeners still call in
}

func run() error {
	link, err := browser.ParseLink(browser.Fragment())
	if err != nil {
		return err
	}
	// Nothing ends the context: a reload must say no goodbye, so that the host keeps the seat.
	ctx, options := context.Background(), game.Options{JSON: true, Stdout: os.Stdout, Stderr: os.Stderr, Bot: link.Bot}
	switch {
	case link.Invite == "":
		return game.Menu(ctx, options)
	case link.Watch:
		return game.Watch(ctx, options, link.Invite)
	}
	return game.Join(ctx, options, link.Invite)
}
