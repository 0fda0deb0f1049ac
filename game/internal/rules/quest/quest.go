// Package quest is the order of the stages, and what a try at one earns. The
// stages themselves are ordinary maps, in levels/stages.
package quest

import (
	"slices"

	"backpaw/levels"
)

// World is six stages that teach one idea. The last is its boss.
type World struct {
	Name   string // also its theme
	Title  string
	Idea   string
	Stages [6]string
}

// Worlds returns the quest, in order.
func Worlds() []World {
	return []World{
		{"grove", "The Grove", "Your echo", [...]string{"hold-the-door", "picnic", "leg-up", "shell-game", "three-bells", "mossback"}},
		{"quarry", "The Quarry", "What you own", [...]string{"going-up", "rockslide", "sluice", "scaffold", "take-it-back", "foreman"}},
		{"cavern", "The Cavern", "What time can't touch", [...]string{"down-the-well", "gold-rush", "burnt-bridge", "roost", "last-lift", "angler"}},
		{"temple", "The Temple", "Other people's time", [...]string{"bad-times", "clockwork", "in-step", "hall-of-mirrors", "battering-ram", "timekeeper"}},
	}
}

// Names returns every stage's name, in order.
func Names() (names []string) {
	for _, world := range Worlds() {
		names = append(names, world.Stages[:]...)
	}
	return names
}

// NameOf returns the name of the stage that plays exactly as an arena does, if the quest has one.
// It goes by the hash, so a host's or a player's own map can't pass for one.
func NameOf(arena *levels.Arena) (name string, ok bool) {
	if arena.Stage == nil {
		return "", false
	}
	hash, names := arena.Hash(), Names()
	i := slices.IndexFunc(names, func(name string) bool {
		stage, err := levels.BuiltinStage(name)
		return err == nil && stage.Hash() == hash
	})
	if i < 0 {
		return "", false
	}
	return names[i], true
}
