package picker

import (
	"bytes"

	"backpaw/game/internal/store"
	"backpaw/levels"
)

// stageIn returns the stage in a map's file, or nil. Few maps are stages, so it parses none that lacks the word.
func stageIn(path string) *levels.Arena {
	if text, err := store.ReadSmall(path); err == nil && !bytes.Contains(bytes.ToLower(text), []byte("stage")) {
		return nil
	}
	if arena, err := levels.Load(path); err == nil && arena.Stage != nil {
		return arena
	}
	return nil
}

// StageMaps returns the stages among the player's maps. Some may not be playable.
func StageMaps(userFolder string) (stages []*levels.Arena) {
	for _, path := range levels.List(userFolder) {
		if arena := stageIn(path); arena != nil {
			stages = append(stages, arena)
		}
	}
	return stages
}
