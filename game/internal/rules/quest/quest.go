// Package quest is the order of the stages, and what a try at one earns. The
// stages themselves are ordinary maps, in levels/stages.
package quest

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"backpaw/levels"
)

// WorldSize is the number of stages in a world.
const WorldSize = 6

// World is six stages that teach one idea. The last is its boss.
type World struct {
	Name   string // also its theme
	Title  string
	Idea   string
	Stages [WorldSize]string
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

// Stage is one of the quest's, or a map that plays like one.
type Stage struct {
	Name         string // "" for a map from outside the quest
	World, Index int    // counted from 0
	Arena        *levels.Arena
	Hash         string
}

// Number returns a stage's place in the quest, as in "2-5".
func (s Stage) Number() string { return fmt.Sprintf("%d-%d", s.World+1, s.Index+1) }

// Stages returns the quest's stages, in order. They are read once and shared, so nobody may change them.
var Stages = sync.OnceValue(func() (stages []Stage) {
	for w, world := range Worlds() {
		for i, name := range world.Stages {
			arena, err := levels.BuiltinStage(name)
			if err != nil {
				panic(err) // it is built in, and tested
			}
			stages = append(stages, Stage{name, w, i, arena, arena.Hash()})
		}
	}
	return stages
})

// StagesIn returns one world's part of [Stages].
func StagesIn(world int) []Stage { return Stages()[world*WorldSize:][:WorldSize] }

// StageOf returns the quest's stage that plays exactly as an arena does, or else one without a name.
// It goes by the hash, so a host's or a player's own map can't pass for one.
func StageOf(arena *levels.Arena) Stage {
	hash := arena.Hash()
	for _, stage := range Stages() {
		if stage.Hash == hash {
			return stage
		}
	}
	return Stage{Arena: arena, Hash: hash}
}

// Find returns the stage that someone means by its name, its title or its number.
func Find(typed string) (Stage, bool) {
	for _, stage := range Stages() {
		if slices.Contains([]string{letters(stage.Name), letters(stage.Arena.Name)}, letters(typed)) ||
			strings.ReplaceAll(strings.TrimSpace(typed), ".", "-") == stage.Number() {
			return stage, true
		}
	}
	return Stage{}, false
}

// letters returns what is left of a name without its case, its punctuation and a leading "the".
func letters(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.TrimPrefix(strings.Join(words, ""), "the")
}

// Next returns the stage after one, if the quest has any.
func (s Stage) Next() (Stage, bool) {
	if next := s.World*WorldSize + s.Index + 1; s.Name != "" && next < len(Stages()) {
		return Stages()[next], true
	}
	return Stage{}, false
}
