package bot

import (
	"fmt"
	"slices"
	"strings"
)

// Skill is how well a bot plays.
type Skill uint8

// The skills. The zero value is the usual one.
const (
	Normal Skill = iota
	Easy
	Hard
)

var skillNames = []string{Normal: "normal", Easy: "easy", Hard: "hard"}

// String returns the skill's name.
func (s Skill) String() string { return skillNames[s] }

// MarshalText returns the skill's name.
func (s Skill) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a skill's name.
func (s *Skill) UnmarshalText(text []byte) error {
	index := slices.Index(skillNames, strings.ToLower(strings.TrimSpace(string(text))))
	if index < 0 {
		return fmt.Errorf("there is no skill %.40q: choose easy, normal or hard", text)
	}
	*s = Skill(index)
	return nil
}
