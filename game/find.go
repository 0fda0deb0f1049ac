//go:build !js

package game

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"backpaw/game/internal/online/nearby"
)

// gameLine is the JSON object for a game on this network.
type gameLine struct {
	Name       string `json:"name"`
	Address    string `json:"address"`
	FreeSeats  int    `json:"free_seats"`
	Private    bool   `json:"private"`
	Protocol   int    `json:"protocol"`
	Compatible bool   `json:"compatible"`
}

// Find lists the games on this network, within 3 s.
func Find(ctx context.Context, options Options) error {
	out := options.output()
	games, err := nearby.Find(ctx)
	switch {
	case errors.Is(err, nearby.ErrOff), errors.Is(err, nearby.ErrNoNetwork):
		out.warn("No games are listed: " + err.Error() + ".")
		return nil
	case err != nil:
		return err
	case len(games) == 0:
		out.warn("No games were found on this network. A host's invite works even where its game isn't listed.")
		return nil
	}
	for _, game := range games {
		emit(out, gameLine{game.Name, game.Address.String(), game.FreeSeats, game.Private, game.Protocol, game.Compatible()})
	}
	if !options.JSON {
		out.say(gameTable(games) + "\nJoin one with `backpaw join ADDRESS`. A private game takes its host's whole invite.")
	}
	return nil
}

// gameTable puts the names last, where neither wide nor right-to-left letters can shift a column.
func gameTable(games []nearby.Game) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Address\tFree seats\tKind\tHost")
	for _, game := range games {
		kind := "public"
		if !game.Compatible() {
			kind = fmt.Sprintf("another version (protocol %d)", game.Protocol)
		} else if game.Private {
			kind = "private"
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", game.Address, game.FreeSeats, kind, game.Name)
	}
	_ = table.Flush() // into memory
	return text.String()
}
