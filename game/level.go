package game

import (
	"fmt"

	"backpaw/game/internal/store"
	"backpaw/levels"
)

// Level checks an arena, given by name or file, and prints it with its
// problems. One that can be read but not played is printed, and is an error.
func Level(options Options, arena string) error {
	a, err := levels.Open(arena, store.LocateFolders().Arenas)
	if err != nil {
		return err
	}
	out, unplayable, problems := options.output(), a.Validate(), a.Problems()
	out.say(fmt.Sprintf("%s: %d×%d cells, %d solid, hash %s\n%s", a.Name, a.Width, a.Height, a.SolidCount(), a.Hash(), a.Grid()))
	for _, problem := range problems {
		out.say("Problem: " + problem)
	}
	emit(out, struct {
		Name     string   `json:"name"`
		Width    int32    `json:"width"`
		Height   int32    `json:"height"`
		Solid    int      `json:"solid"`
		Hash     string   `json:"hash"`
		Playable bool     `json:"playable"`
		Problems []string `json:"problems"`
	}{a.Name, a.Width, a.Height, a.SolidCount(), a.Hash(), unplayable == nil, problems})
	if unplayable != nil {
		return unplayable
	}
	out.say("It is playable.")
	return nil
}

// NewLevel writes a starter map and its tileset into a folder. It replaces no file.
func NewLevel(options Options, folder string) error {
	files, err := levels.WriteStarter(folder)
	if err != nil {
		return err
	}
	out := options.output()
	for _, file := range files {
		out.say("Wrote " + file)
	}
	if len(files) == 0 {
		out.say("The starter files are already in " + folder)
	}
	out.say("Open the map in Tiled. Maps in " + store.LocateFolders().Arenas + " appear in the menu.")
	emit(out, struct {
		Files []string `json:"files"`
	}{append([]string{}, files...)})
	return nil
}
