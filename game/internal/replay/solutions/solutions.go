// Package solutions has scripts that win the quest's stages.
//
// In scripts, NAME.1.jsonl is for one panda and NAME.2.jsonl for two. Where the
// first doesn't earn every medal, NAME.feat.jsonl earns the rest, alone.
package solutions

import (
	"bytes"
	"embed"
	"fmt"

	"backpaw/game/internal/replay/script"
)

//go:embed scripts
var scripts embed.FS

// Text returns the script that wins a stage of the quest, for one panda or two.
func Text(stage string, players int) ([]byte, error) {
	text, err := scripts.ReadFile(fmt.Sprintf("scripts/%s.%d.jsonl", stage, players))
	if err != nil {
		return nil, fmt.Errorf("there is no solution of %.40q for %d: each of the quest's stages has one for 1 player and one for 2", stage, players)
	}
	return text, nil
}

// Script returns [Text], ready to play.
func Script(stage string, players int) (*script.Script, error) {
	text, err := Text(stage, players)
	if err != nil {
		return nil, err
	}
	return script.Decode(bytes.NewReader(text), players)
}
